import { organisationPath } from "#domain/organisations";

export const OWN_DATA_PATH = "/settings/data";

export function organisationDataPath(id: string): string {
  return `${organisationPath(id)}/data`;
}

export function exportUrl(exportId: string): string {
  return `/api/organisation-exports/${exportId}`;
}
