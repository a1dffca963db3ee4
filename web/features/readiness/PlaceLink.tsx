import { Anchor, type AnchorProps } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { type Place, placePath } from "#domain/readiness";
import { useSession } from "#web/lib/session.ts";

interface Props extends AnchorProps {
  organisationId: string;
  place: Place;
  children: ReactNode;
}

export function PlaceLink({ organisationId, place, ...rest }: Props): ReactNode {
  const to = placePath(useSession().group, organisationId, place);
  return <Anchor component={Link} to={to} size="sm" fw={600} {...rest} />;
}
