import { DEFAULT_QUALYS_VERSIONS } from "#domain/qualys";
import { allowLoopback } from "../allowances.ts";
import { uniqueWord } from "../tenants.ts";
import { FakeQualys, QUALYS_LOGIN } from "./fake.ts";

export const ACTIVATION_ID = "22222222-2222-4222-8222-222222222222";

/** The input of `saveQualysConnection`. */
export const connectionTo = (url: string) => ({
  ...QUALYS_LOGIN,
  ...DEFAULT_QUALYS_VERSIONS,
  url,
  name: `Qualys ${uniqueWord()}`,
  customerId: "11111111-1111-4111-8111-111111111111",
  agentServerUrl: "https://agents.example/CloudAgent/",
});

/** A fake that the product may reach. `stop` also takes that leave away. */
export async function reachableQualys() {
  const qualys = await FakeQualys.start();
  const forbid = await allowLoopback(qualys.port);
  return { qualys, stop: () => forbid().then(() => qualys.stop()) };
}
