export { CarryOverOffer } from "./CarryOverOffer.tsx";
export { ConfirmButton } from "./ConfirmButton.tsx";
export { LastYearsAnswer, LastYearsMark, PastAnswers } from "./PastAnswer.tsx";
export { RenewalNotes } from "./RenewalNotes.tsx";
export * from "./use-renewal.ts";
