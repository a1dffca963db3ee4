import { formatDate } from "#domain/common";
import type { LegalPage, PublicLegalText } from "#domain/platform";
import type { Loadable } from "#web/lib/use-live.ts";
import { usePublic } from "#web/lib/use-public.ts";

export function useLegalText(page: LegalPage): Loadable<PublicLegalText> {
  return usePublic(`/api/legal/${page}`);
}

export function editionOf({ version, publishedAt }: PublicLegalText): string {
  return `Version ${version}, published ${formatDate(publishedAt)}`;
}
