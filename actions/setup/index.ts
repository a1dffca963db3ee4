import type { Handlers } from "#actions/common";
import { saveBankDetails, saveLegalDetails, saveVatDetails } from "./firm-details.ts";

export const handlers = {
  actions: { saveLegalDetails, saveVatDetails, saveBankDetails },
} satisfies Handlers;
