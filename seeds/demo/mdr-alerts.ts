import { randomUUID } from "node:crypto";
import { subMinutes } from "date-fns/subMinutes";
import { onOccasion } from "#actions/common";
import { storeAlerts } from "#actions/mdr-alerts";
import { type Source, lockSource, noteHeard } from "#actions/mdr-sources";
import { type Reader, readDelivery, readOcsfAlert, readWazuhAlert } from "#domain/mdr-alerts";
import type { Demo } from "./demo.ts";
import { CLOUD_FINDINGS, EPISODES, EVERYDAY, type WazuhSketch } from "./mdr-alert-sketches.ts";

/** Back to the start of last month, which the board report covers. */
const DAYS = 62;
const LAPTOPS = 9;

/** Elmstead's source has been silent for longer than it may. */
const CLIENTS = [
  { name: "Bramley Logistics", email: "customer@demo.test", prefix: "BL", quietDays: 0 },
  { name: "Fenwick Architects", email: "rival-customer@demo.test", prefix: "FA", quietDays: 0 },
  { name: "Elmstead Housing", email: "plus-customer@demo.test", prefix: "EH", quietDays: 4 },
];

type Client = (typeof CLIENTS)[number];

const hoursAgo = (hours: number): Date => subMinutes(new Date(), hours * 60);

function wazuhPayload(sketch: WazuhSketch, at: Date): object {
  const { rule, level, title, agent, account, technique, log } = sketch;
  const number = Number(agent.split("-").at(-1)) + (agent.includes("-LT-") ? 20 : 0);
  return {
    timestamp: at.toISOString().replace("Z", "+0000"),
    id: `${Math.floor(at.getTime() / 1000)}.${rule}${number}`,
    rule: { id: rule, level, description: title, mitre: technique && { id: [technique] } },
    agent: { id: String(number).padStart(3, "0"), name: agent, ip: `10.20.0.${number}` },
    manager: { name: "wazuh-manager" },
    data: { dstuser: account },
    full_log: log,
  };
}

function ocsfPayload([hours, severity, title, technique]: (typeof CLOUD_FINDINGS)[number]): object {
  return {
    class_uid: 2004,
    activity_id: 1,
    status_id: 1,
    severity_id: severity,
    time: hoursAgo(hours).getTime(),
    finding_info: { uid: randomUUID(), title, attacks: [{ technique: { uid: technique } }] },
    actor: { user: { name: "deploy-bot" } },
    resources: [{ name: "bramley-delivery-scans", type: "Bucket" }],
  };
}

/** A few each day, spread over the laptops and the working hours. */
function everydayPayloads({ prefix, quietDays }: Client): object[] {
  const payloads: object[] = [];
  for (let day = DAYS; day > quietDays; day -= 1) {
    for (const [index, sketch] of EVERYDAY.entries()) {
      if ((day * 7 + index * 3) % 5 > day % 3) continue;
      const agent = `${prefix}-LT-00${((day + index * 4) % LAPTOPS) + 1}`;
      payloads.push(wazuhPayload({ ...sketch, agent }, hoursAgo(day * 24 - index * 1.37 - 1)));
    }
  }
  return payloads;
}

/** Adds a source, and gives a way to deliver to it at a time in the past. */
async function connect(
  demo: Demo,
  client: Client,
  { read, ...details }: { kind: string; name: string; read: Reader },
): Promise<(payloads: object[], now: Date) => Promise<void>> {
  const organisationId = await demo.organisationId(client.name);
  const input = { ...details, organisationId, severityFloor: "low", silentAfterHours: 72 };
  const { sourceId } = await demo.act(client.email, "addMdrSource", input, DAYS + 1);
  const source: Source = await lockSource(await demo.as(client.email), sourceId);
  return async (payloads, now) => {
    const context = await onOccasion(demo.context, { cause: "demo", now });
    const { alerts, unreadable } = readDelivery(read, JSON.stringify(payloads));
    await storeAlerts(context, source, alerts, unreadable);
    await noteHeard(context, source);
  };
}

async function seedWazuh(demo: Demo, client: Client): Promise<void> {
  const details = { kind: "wazuh", name: "Office Wazuh", read: readWazuhAlert };
  const deliver = await connect(demo, client, details);
  for (const [hours, sketches] of EPISODES[client.name] ?? []) {
    const last = hoursAgo(hours);
    const timeOf = (index: number): Date => subMinutes(last, (sketches.length - 1 - index) * 4);
    await deliver(
      sketches.map((sketch, index) => wazuhPayload(sketch, timeOf(index))),
      last,
    );
  }
  await deliver(everydayPayloads(client), hoursAgo(client.quietDays * 24 + 0.1));
}

async function seedCloud(demo: Demo, client: Client): Promise<void> {
  const details = { kind: "ocsf", name: "Cloud account", read: readOcsfAlert };
  const deliver = await connect(demo, client, details);
  for (const finding of CLOUD_FINDINGS) await deliver([ocsfPayload(finding)], hoursAgo(finding[0]));
  const signIn = { class_uid: 3002, class_name: "Authentication", user: { name: "deploy-bot" } };
  await deliver([signIn], hoursAgo(2));
}

export async function seedMdrAlerts(demo: Demo): Promise<void> {
  for (const client of CLIENTS) await seedWazuh(demo, client);
  await seedCloud(demo, CLIENTS[0] as Client);
}
