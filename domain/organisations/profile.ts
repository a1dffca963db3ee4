import { personalName } from "#domain/accounts";
import { jobTitle, phone } from "./fields.ts";

/** What people may change about themselves, under the rules of the user forms. */
export const profileInput = personalName.shape({ jobTitle: jobTitle(), phone: phone() });
