import { randomInt } from "node:crypto";
import type { ArticleContent } from "#domain/threats";
import { sql } from "./database.ts";
import { type TestUser, uniqueWord } from "./tenants.ts";
import { waitFor } from "./waiting.ts";

/** Every tenant reads every article, so a test names a CVE that no other test's findings have. */
export const uniqueCve = () => `CVE-2099-${randomInt(1e9, 1e10)}`;

export function articleContent(given: Partial<ArticleContent> = {}) {
  const title = `A flaw in ${uniqueWord()}`;
  return { title, category: "Security", summary: "In short", body: "At length", ...given };
}

export function draftArticle(admin: TestUser, given: Partial<ArticleContent> = {}) {
  return admin.api.act("createThreat", articleContent(given));
}

/** Waits until an article has been matched to findings, and those affected have been told. */
export function matched(articleId: string): Promise<{ slug: string }> {
  const query = "select slug from threat_article where id = $1 and is_matched";
  return waitFor("the matching", async () => (await sql<{ slug: string }>(query, [articleId]))[0]);
}

export async function publishedArticle(admin: TestUser, given: Partial<ArticleContent> = {}) {
  const draft = await draftArticle(admin, given);
  await admin.api.act("publishThreat", draft);
  return { ...draft, ...(await matched(draft.articleId)) };
}
