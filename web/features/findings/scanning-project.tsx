import { type ReactNode, createContext, use } from "react";
import { type ProjectAddress, type ScanningKind, projectPath } from "#domain/projects";
import { PROJECT_WORKERS } from "#domain/tenancy";
import { useSession } from "#web/lib/session.ts";

export interface ScanningProject {
  project: ProjectAddress & { name: string };
  kind: ScanningKind;
  /** The address, for this user, of one of the project's pages, such as "/target". */
  pathTo: (page: string) => string;
  mayChange: boolean;
}

const ScanningProjectContext = createContext<ScanningProject | null>(null);

type Props = Pick<ScanningProject, "project" | "kind"> & { children: ReactNode };

export function ScanningProjectProvider({ project, kind, children }: Props): ReactNode {
  const { group, role } = useSession();
  const value: ScanningProject = {
    project,
    kind,
    pathTo: (page) => projectPath(group, project, page),
    mayChange: PROJECT_WORKERS.includes(role),
  };
  return <ScanningProjectContext value={value}>{children}</ScanningProjectContext>;
}

/** The project whose pages are on screen. Every page inside the scanning layout has one. */
export function useScanningProject(): ScanningProject {
  const scanning = use(ScanningProjectContext);
  if (!scanning) throw new Error("useScanningProject was called outside the scanning layout");
  return scanning;
}
