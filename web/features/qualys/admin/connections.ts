import { SCOPE_KINDS } from "#domain/qualys";
import type {
  QualysConnectionsSubscription,
  QualysLinksSubscription,
} from "./connections.generated.ts";

export type Connection = QualysConnectionsSubscription["qualys_connection"][number];
export type LinkDetails = QualysLinksSubscription["qualys_link"][number];

export const CONNECTIONS_PATH = "/admin/qualys";

export function describeScope({ scope_kind, scope, connection }: LinkDetails): string {
  return `${SCOPE_KINDS[scope_kind].label} “${scope}” in ${connection?.name}`;
}
