import { object } from "yup";
import { defineAction } from "#actions/common";
import { flagsFor } from "./flags.ts";

export const optionalScripts = defineAction(object(), async ({ tx, caller, scripts = {} }) => {
  const hasTour = (await flagsFor(tx, caller.organisationId)).includes("product-analytics-tour");
  return {
    analyticsUrl: scripts.analyticsUrl ?? null,
    tourUrl: hasTour ? (scripts.tourUrl ?? null) : null,
  };
});
