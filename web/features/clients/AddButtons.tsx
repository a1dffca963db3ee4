import { Button, Group } from "@mantine/core";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { PATHS } from "#domain/organisations";
import { useFlag, useSession } from "#web/lib/session.ts";

/** With `partnerId`, only the ways to add clients to that partner. */
export function AddButtons({ partnerId }: { partnerId?: string }): ReactNode {
  const { role } = useSession();
  const isFirm = role === "platform-admin";
  const partnerMayAdd = useFlag("client-manager") && role === "partner-admin";
  if (!isFirm && !partnerMayAdd) return null;
  const search = isFirm && partnerId ? `?partner=${partnerId}` : "";
  return (
    <Group gap="xs">
      <Button variant="default" component={Link} to={`/client/import${search}`}>
        Import clients
      </Button>
      {isFirm && !partnerId && (
        <Button variant="default" component={Link} to={PATHS.addPartner}>
          New partner
        </Button>
      )}
      <Button
        component={Link}
        to={isFirm ? PATHS.addClient + search : PATHS.partnerAddClient}
        leftSection={<Plus size={16} aria-hidden />}
      >
        New client
      </Button>
    </Group>
  );
}
