import { expect, test } from "vitest";
import { perform } from "#actions";
import { findLiveProduct, liveProduct, offeredProduct, storedProducts } from "#actions/catalogue";
import { type CallerContext } from "#actions/common";
import type { ActionName } from "../support/api.ts";
import { publishChange, takeCatalogue } from "../support/catalogue.ts";
import { createStaff } from "../support/tenants.ts";
import { inTrialAs } from "../support/trials.ts";

const admin = await createStaff("platform-admin");

interface Seen {
  previewId: string;
  revision: number;
}

/** Rolled back, since every other test buys from the same catalogue. */
function undone(work: (context: CallerContext) => Promise<void>) {
  return inTrialAs(admin, work);
}

async function editing(context: CallerContext) {
  const act = (name: ActionName, input: object) => perform(context, name, input) as Promise<Seen>;
  const live = await takeCatalogue(context);
  const seen = await act("startCataloguePreview", { copyOf: live.id });
  const [training] = await storedProducts(context, "PREVIEW", "training");
  if (!training) throw new Error("The preview has no training.");
  const save = (changes: object, productId: string | null = training.id) =>
    act("saveCatalogueProduct", {
      previewId: seen.previewId,
      productId,
      product: { ...training.product, ...changes },
    });
  return { act, live, seen, save, training };
}

const handlesIn = async (context: CallerContext, state: "LIVE" | "PREVIEW") =>
  (await storedProducts(context, state)).map(({ product }) => product.handle);

test("edits go on sale together when they are published, and are in the audit trail", () =>
  undone(async (context) => {
    const { act, live, save } = await editing(context);
    await save({ setupFeePence: 9900 });
    let seen = await save({ handle: "phishing", name: "Phishing course" }, null);
    seen = await act("moveCatalogueProduct", { ...seen, handle: "phishing", direction: "up" });
    seen = await act("withdrawCatalogueProduct", { ...seen, handle: "consultancy" });
    expect((await liveProduct(context, "training")).setupFeePence).toBe(0);
    expect(await findLiveProduct(context, "phishing")).toBeUndefined();

    await act("publishCatalogue", seen);
    expect((await liveProduct(context, "training")).setupFeePence).toBe(9900);
    const handles = await handlesIn(context, "LIVE");
    expect(handles.join()).toContain("edr-siem,phishing,training");
    expect(handles).not.toContain("consultancy");
    await expect(act("publishCatalogue", seen)).rejects.toThrow("published or discarded");
    await expect(act("startCataloguePreview", { copyOf: live.id })).rejects.toThrow(
      "Only the live",
    );

    const entries = await context.tx
      .selectFrom("audit_entry")
      .select(["operation", "entity_id", "old_values", "new_values"])
      .where("actor_id", "=", admin.id)
      .where("entity", "=", "catalogue_product")
      .execute();
    expect(entries).toHaveLength(4);
    expect(entries).toContainEqual({
      operation: "update",
      entity_id: "training",
      old_values: { "Set-up fee": "£0.00" },
      new_values: { "Set-up fee": "£99.00", catalogue_version: live.version + 1 },
    });
  }));

test("a stale or faulty edit is refused, and one that is undone leaves nothing to publish", () =>
  undone(async (context) => {
    const { act, live, seen: first, save } = await editing(context);
    await expect(act("startCataloguePreview", { copyOf: live.id })).rejects.toThrow("already");
    await expect(save({ handle: "renamed" })).rejects.toThrow("A handle cannot change");
    await expect(save({ name: "Core" })).rejects.toThrow("is called Core");
    await expect(save({ name: "Twin" }, null)).rejects.toThrow('has the handle "training"');
    await expect(save({ mostQuantity: 2 })).rejects.toThrow("mostQuantity: Enter at least 250");

    let seen = await save({ summary: "Mine." });
    await expect(save({ summary: "Theirs." })).rejects.toThrow("since you opened it");
    for (const name of ["publishCatalogue", "discardCataloguePreview"] as const) {
      await expect(act(name, first)).rejects.toThrow("changed since you looked");
    }

    seen = await act("withdrawCatalogueProduct", { ...seen, handle: "core" });
    for (const handle of ["core", "training"]) {
      seen = await act("restoreCatalogueProduct", { ...seen, handle });
    }
    await expect(act("publishCatalogue", seen)).rejects.toThrow("Nothing has changed");
    await act("discardCataloguePreview", seen);
    expect(await handlesIn(context, "PREVIEW")).toEqual([]);
  }));

test("fast-track is not offered where its flag is off, nor anything once it is withdrawn", () =>
  undone(async (context) => {
    const offered = () => offeredProduct(context, "cyber-essentials-plus-fast-track");
    await expect(offered()).resolves.toBeDefined();
    await publishChange(context, "training", () => null);
    await expect(offeredProduct(context, "training")).rejects.toThrow("has no product");
    const flags = context.tx.updateTable("feature_flag").set({ enabled: false });
    await flags.where("id", "=", "fast-track").execute();
    await expect(offered()).rejects.toThrow("not on sale");
  }));
