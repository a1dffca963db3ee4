import { Button, Code, Group, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatDate, formatDateTime } from "#domain/common";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { ConfirmDialog } from "#web/ui/form/FormDialog.tsx";
import {
  ApiTokensDocument,
  type ApiTokensQuery,
  RevokeApiTokenDocument,
} from "./ApiTokensPage.generated.ts";
import { type NewToken, NewTokenDialog } from "./NewTokenDialog.tsx";
import { OwnerOnly } from "./OwnerOnly.tsx";

type Token = ApiTokensQuery["apiTokens"]["tokens"][number];

function columns(onRevoke: (token: Token) => void): Column<Token>[] {
  return [
    {
      label: "Name",
      cell: ({ name }) => (
        <Text inherit fw={600}>
          {name}
        </Text>
      ),
    },
    { label: "Created", cell: ({ createdAt }) => formatDate(new Date(createdAt)) },
    {
      label: "Expires",
      cell: ({ expiresAt, isExpired }) =>
        isExpired ? (
          <StatusBadge status={{ label: "Expired", colour: "red" }} />
        ) : (
          formatDate(new Date(expiresAt))
        ),
    },
    {
      label: "Last used",
      cell: ({ lastUsedAt }) => (lastUsedAt ? formatDateTime(lastUsedAt) : "Never"),
    },
    {
      label: "Action",
      align: "end",
      cell: (token) => (
        <Button
          size="xs"
          variant="default"
          aria-label={`Revoke ${token.name}`}
          onClick={() => onRevoke(token)}
        >
          Revoke
        </Button>
      ),
    },
  ];
}

function ShownOnce({ token }: NewToken): ReactNode {
  return (
    <Notice colour="green" title="Copy your token now. It is not shown again." role="status">
      <Group gap="xs" mt="xs">
        <Code fz="sm" p="xs" bg="white" style={{ wordBreak: "break-all" }}>
          {token}
        </Code>
        <CopyButton text={token}>Copy token</CopyButton>
      </Group>
    </Notice>
  );
}

function Tokens(): ReactNode {
  const result = useRead(ApiTokensDocument, {});
  const revoke = useAction(RevokeApiTokenDocument);
  const [isCreating, createDialog] = useDisclosure();
  const [created, setCreated] = useState<NewToken>();
  const [revoking, setRevoking] = useState<Token>();
  const empty = (
    <EmptyState level={3} icon={KeyRound} title="No tokens yet">
      Create one for each program, so that you can revoke them one at a time.
    </EmptyState>
  );
  return (
    <>
      {created && <ShownOnce {...created} />}
      <Panel
        flush
        title="API tokens"
        description={
          <>
            A program that sends one to <Code>/v1/graphql</Code> as a bearer token can do what you
            can, except change how you sign in.
          </>
        }
        aside={<Button onClick={createDialog.open}>New token</Button>}
      >
        <Loaded result={result}>
          {({ apiTokens: { tokens } }) => (
            <DataTable
              label="API tokens"
              rows={tokens}
              columns={columns(setRevoking)}
              empty={empty}
            />
          )}
        </Loaded>
      </Panel>
      {isCreating && (
        <NewTokenDialog
          onCreated={(token) => {
            setCreated(token);
            result.retry();
          }}
          onClose={createDialog.close}
        />
      )}
      {revoking && (
        <ConfirmDialog
          title="Revoke token"
          description={`Whatever uses “${revoking.name}” stops working. This cannot be undone.`}
          done="Token revoked"
          dangerous
          run={async () => {
            await revoke({ tokenId: revoking.id });
            if (created?.tokenId === revoking.id) setCreated(undefined);
            result.retry();
          }}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </>
  );
}

export default function ApiTokensPage(): ReactNode {
  return (
    <OwnerOnly what="their API tokens">
      <Tokens />
    </OwnerOnly>
  );
}
