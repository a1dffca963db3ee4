import { addSubscription } from "../../support/expiries.ts";
import type { AreaSamples } from "./area.ts";

/** The views have rows wherever there are projects, but for the one kind that sales sees. */
export default {
  rows: ({ client }) => addSubscription(client.id, 10),
} satisfies AreaSamples;
