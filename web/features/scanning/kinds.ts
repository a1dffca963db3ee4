import { AppWindow, Globe, Laptop, type LucideIcon } from "lucide-react";
import {
  PROJECT_TYPES,
  SCANNING_KINDS,
  SCANNING_PATH,
  SCANNING_TYPES,
  type ScanningKind,
} from "#domain/projects";
import { useChosenOrganisationId, useFlag, useSession } from "#web/lib/session.ts";

interface KindDetails {
  label: string;
  icon: LucideIcon;
  purpose: string;
}

export const KINDS: Record<ScanningKind, KindDetails> = {
  external: {
    label: "External",
    icon: Globe,
    purpose: "Finds weaknesses in the addresses and services that the internet can reach.",
  },
  internal: {
    label: "Internal",
    icon: Laptop,
    purpose: "Finds missing updates and weak settings on laptops, desktops and servers.",
  },
  web: {
    label: "Web",
    icon: AppWindow,
    purpose: "Finds weaknesses in websites and web applications, signed in or not.",
  },
};

export function serviceName(kind: ScanningKind): string {
  return PROJECT_TYPES[SCANNING_TYPES[kind]].name;
}

/** The kinds that this installation has turned on. */
export function useOfferedKinds(): ScanningKind[] {
  const offersInternal = useFlag("internal-scanning");
  return SCANNING_KINDS.filter((kind) => kind !== "internal" || offersInternal);
}

/** Keeps a partner's choice of client in a link. */
export function useClientSearch(): string {
  const organisationId = useChosenOrganisationId();
  return useSession().group === "partner" ? `?org=${organisationId}` : "";
}

/** The dashboard of a client's latest project of a kind, whether or not it has one. */
export function latestDashboardPath(kind: ScanningKind, clientSearch: string): string {
  return `${SCANNING_PATH}/${kind}/dashboard${clientSearch}`;
}
