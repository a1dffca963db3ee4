import { monthOf, monthsAfter } from "#domain/board-report";
import { dayOf } from "#domain/common";
import type { Demo } from "./demo.ts";

/** A job draws it once the demo is in place. */
export async function seedBoardReport(demo: Demo): Promise<void> {
  await demo.act("board@demo.test", "requestBoardReport", {
    organisationId: await demo.organisationId("Bramley Logistics"),
    month: monthsAfter(monthOf(dayOf(new Date())), -1),
  });
}
