import {
  type Context,
  type Database,
  PUBLIC_ROUTE,
  type Routes,
  type Row,
  defineAction,
} from "#actions/common";
import { Refusal } from "#domain/common";
import {
  LEGAL_PAGES,
  type LegalPage,
  type PublicLegalText,
  legalTextInput,
} from "#domain/platform";

export function textInForce(database: Database, page: LegalPage): Promise<Row<"legal_text">> {
  return database
    .selectFrom("legal_text")
    .selectAll()
    .where("page", "=", page)
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
}

/** Gives each page its first version, which nothing here ever replaces. */
export async function installLegalTexts(
  { tx, now }: Context,
  texts: Record<LegalPage, string>,
): Promise<void> {
  await tx
    .insertInto("legal_text")
    .values(LEGAL_PAGES.map((page) => ({ page, version: 1, body: texts[page], published_at: now })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const OVERTAKEN =
  "Someone published a newer version while you were writing. " +
  "Copy your changes, then start again from that version.";

export const publishLegalText = defineAction(legalTextInput, async ({ tx, now }, input) => {
  const { page, body, asksAgain } = input;
  const current = await textInForce(tx, page);
  if (current.version !== input.replaces) throw new Refusal(OVERTAKEN);
  if (current.body === body && !asksAgain) throw new Refusal("The text has not changed.");
  const published = await tx
    .insertInto("legal_text")
    .values({ page, body, version: current.version + 1, asks_again: asksAgain, published_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("version")
    .executeTakeFirst();
  if (!published) throw new Refusal(OVERTAKEN);
  return published;
});

export const legalRoutes: Routes = (app, { runtime: { database, scripts } }) => {
  app.get<{ Params: { page: string } }>(
    "/api/legal/:page",
    PUBLIC_ROUTE,
    async ({ params }): Promise<PublicLegalText> => {
      const page = LEGAL_PAGES.find((each) => each === params.page);
      if (!page) throw new Refusal("There is no such legal page.", "not-found");
      const { version, body, published_at } = await textInForce(database, page);
      const offersCookieChoice = Boolean(scripts?.analyticsUrl ?? scripts?.tourUrl);
      return { version, body, publishedAt: published_at.toISOString(), offersCookieChoice };
    },
  );
};
