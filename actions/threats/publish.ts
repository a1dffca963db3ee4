import { type Context, defineAction, enqueue, takeLock } from "#actions/common";
import { Refusal, refuseIf } from "#domain/common";
import {
  freeSlug,
  publishingProblem,
  slugOf,
  threatInput,
  threatVersionInput,
} from "#domain/threats";
import { announceThreat } from "./announce.ts";
import { type Article, type ThreatChange, lockArticle } from "./records.ts";

async function newSlug({ tx }: Context, title: string): Promise<string> {
  const wanted = slugOf(title);
  await takeLock({ tx }, "threat-slugs");
  const alike = await tx
    .selectFrom("threat_article")
    .select("slug")
    .where("slug", "like", `${wanted}%`)
    .execute();
  return freeSlug(wanted, new Set(alike.map(({ slug }) => slug)));
}

async function changeStanding(
  context: Context,
  { id: articleId, version }: Article,
  standing: Partial<Pick<Article, "is_published" | "slug" | "published_at">>,
): Promise<ThreatChange> {
  await context.tx
    .updateTable("threat_article")
    .set({ ...standing, is_matched: false, updated_at: context.now })
    .where("id", "=", articleId)
    .execute();
  await enqueue(context, announceThreat, { articleId });
  return { articleId, version };
}

export const publishThreat = defineAction(threatVersionInput, async (context, input) => {
  const article = await lockArticle(context, input);
  if (article.is_published) throw new Refusal("This article is already published.");
  refuseIf(publishingProblem(article));
  return changeStanding(context, article, {
    is_published: true,
    slug: article.slug ?? (await newSlug(context, article.title)),
    published_at: article.published_at ?? context.now,
  });
});

export const unpublishThreat = defineAction(threatInput, async (context, { articleId }) => {
  const article = await lockArticle(context, { articleId });
  if (!article.is_published) throw new Refusal("This article is not published.");
  return changeStanding(context, article, { is_published: false });
});
