/** The API server of each shared platform. */
export const QUALYS_PLATFORMS = {
  UK: "https://qualysapi.qg1.apps.qualys.co.uk",
  EU1: "https://qualysapi.qualys.eu",
  EU2: "https://qualysapi.qg2.apps.qualys.eu",
  EU3: "https://qualysapi.qg3.apps.qualys.it",
  US1: "https://qualysapi.qualys.com",
  US2: "https://qualysapi.qg2.apps.qualys.com",
  US3: "https://qualysapi.qg3.apps.qualys.com",
  US4: "https://qualysapi.qg4.apps.qualys.com",
  Australia: "https://qualysapi.qg1.apps.qualys.com.au",
  Canada: "https://qualysapi.qg1.apps.qualys.ca",
  India: "https://qualysapi.qg1.apps.qualys.in",
  "Saudi Arabia": "https://qualysapi.qg1.apps.qualysksa.com",
  UAE: "https://qualysapi.qg1.apps.qualys.ae",
} as const;

/** The name of the shared platform at this address. A private platform has none. */
export function qualysPlatformOf(url: string): string | undefined {
  return Object.entries(QUALYS_PLATFORMS).find(([, address]) => address === url)?.[0];
}

/** Qualys retires each endpoint's versions separately, so each is a setting. */
export const DEFAULT_QUALYS_VERSIONS = {
  hostsVersion: "5.0",
  detectionsVersion: "5.0",
  knowledgeVersion: "4.0",
  agentsVersion: "2.0",
};

export const SCOPE_KINDS = {
  tag: { label: "Tag" },
  "asset-group": { label: "Asset group" },
} as const;

export interface QualysScope {
  kind: keyof typeof SCOPE_KINDS;
  /** A tag's name, or an asset group's id. */
  value: string;
}

/** A subscription's allowance of calls is shared, so no one project may use it up. */
export const MOST_SYNCS_EACH_HOUR = 4;
