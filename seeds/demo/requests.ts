import type { Actions } from "#actions";
import type { Demo } from "./demo.ts";

type Asked = Actions["askAccountManager"]["input"];

/** One that is overdue, one with time in hand, one answered and one closed. */
export async function seedRequests(demo: Demo): Promise<void> {
  const ask = async (who: string, daysAgo: number, asked: Asked): Promise<string> =>
    (await demo.act(`${who}@demo.test`, "askAccountManager", asked, daysAgo)).requestId;
  const reply = (requestId: string, daysAgo: number, body: string): Promise<unknown> =>
    demo.act("admin@demo.test", "replyToRequest", { requestId, body }, daysAgo);

  const moved = await ask("customer", 30, {
    kind: "details",
    subject: "We have moved office",
    body: "Does our present certificate still stand at the new address?",
  });
  await reply(moved, 28, "Yes, if the scope is the same. Give the new address when you renew.");
  await demo.act("customer@demo.test", "closeRequest", { requestId: moved }, 27);

  await ask("rival-partner", 13, {
    kind: "renewal",
    subject: "Renewing three clients together",
    body: "Fenwick, Juniper and Larkin would like to share one renewal date. Can that be done?",
  });
  const plus = await ask("customer", 4, {
    kind: "question",
    subject: "Do we need Plus for a council tender?",
    body: "The tender asks for independent testing. Is the self-assessment enough?",
  });
  await reply(plus, 3, "Independent testing means Plus. Finish your renewal, then we can book it.");
  await ask("partner", 1, {
    kind: "question",
    subject: "Marking times over the next month",
    body: "Two of our clients have tenders due. How long is marking taking at present?",
  });
}
