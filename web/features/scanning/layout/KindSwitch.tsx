import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { SCANNING_TYPES, type ScanningKind, projectPath } from "#domain/projects";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { KINDS, latestDashboardPath, useClientSearch, useOfferedKinds } from "../kinds.ts";
import { SiblingScanningProjectsDocument } from "./KindSwitch.generated.ts";
import classes from "./KindSwitch.module.css";

interface LinksProps {
  current: ScanningKind;
  /** A kind with no address is left out. */
  pathOf: (kind: ScanningKind) => string | undefined;
}

function KindLinks({ current, pathOf }: LinksProps): ReactNode {
  const links = useOfferedKinds().flatMap((kind) => {
    const to = pathOf(kind);
    return to ? { kind, to, ...KINDS[kind] } : [];
  });
  if (links.every(({ kind }) => kind === current)) return null;
  return (
    <nav aria-label="Kind of scanning" className={classes.kinds}>
      {links.map(({ kind, to, label, icon: Icon }) => (
        <Link key={kind} to={to} aria-current={kind === current || undefined}>
          <Icon size={16} aria-hidden />
          {label}
        </Link>
      ))}
    </nav>
  );
}

interface Props {
  current: ScanningKind;
  organisationId: string;
}

/** Staff reach a project only by its id, so they are offered just those that exist. */
function StaffSwitch({ current, organisationId }: Props): ReactNode {
  const types = Object.values(SCANNING_TYPES);
  const { data } = useRead(SiblingScanningProjectsDocument, { organisationId, types });
  const pathOf = (kind: ScanningKind): string | undefined => {
    const latest = data?.project.find((each) => each.project_type_id === SCANNING_TYPES[kind]);
    return latest && projectPath("platform", latest);
  };
  return <KindLinks current={current} pathOf={pathOf} />;
}

/** Moves between one organisation's kinds of scanning. */
export function KindSwitch(props: Props): ReactNode {
  const search = useClientSearch();
  if (useSession().group === "platform") return <StaffSwitch {...props} />;
  return <KindLinks current={props.current} pathOf={(kind) => latestDashboardPath(kind, search)} />;
}
