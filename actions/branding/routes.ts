import type { onSendHookHandler } from "fastify";
import { PUBLIC_ROUTE, type Routes, transact, uploadOptions, uploadedBytes } from "#actions/common";
import { BRAND_EDITORS, MAX_LOGO_BYTES } from "#domain/branding";
import { Refusal, UUID_PATTERN } from "#domain/common";
import { publicBrandOf } from "./brand-of.ts";
import { replaceLogo } from "./change-brand.ts";

/** A key names the same bytes for ever. This runs after the hook that forbids caching. */
const allowCaching: onSendHookHandler = (_request, reply, _payload, done) => {
  if (reply.statusCode === 200) reply.header("cache-control", "max-age=31536000, immutable");
  done();
};

export const brandRoutes: Routes = (app, { runtime, callerOf }) => {
  const { database, files } = runtime;

  app.get("/api/brand", () => publicBrandOf({ ...runtime, tx: database }, null));

  app.get<{ Params: { key: string } }>(
    "/api/logos/:key",
    { ...PUBLIC_ROUTE, onSend: allowCaching },
    async ({ params: { key } }, reply) => {
      // Evidence shares the file store, so only a key that a brand names is served.
      const query = database
        .selectFrom("whitelabel_setting")
        .select(["logo_key", "logo_type"])
        .where("logo_key", "=", key);
      const logo = UUID_PATTERN.test(key) ? await query.executeTakeFirst() : undefined;
      if (!logo?.logo_key || !logo.logo_type) throw new Refusal("Logo not found.", "not-found");
      const bytes = await files.read(logo.logo_key);
      // Mail shows it too, from the reader's own webmail.
      reply.header("cross-origin-resource-policy", "cross-origin");
      return reply.type(logo.logo_type).send(bytes);
    },
  );

  app.post(
    "/api/logos",
    uploadOptions(callerOf, BRAND_EDITORS, MAX_LOGO_BYTES),
    async (request, reply) => {
      const caller = await callerOf(request, BRAND_EDITORS);
      const key = await transact(runtime, { cause: "replaceLogo", caller }, (context) =>
        replaceLogo(context, uploadedBytes(request)),
      );
      return reply.code(201).send({ logoUrl: `/api/logos/${key}` });
    },
  );
};
