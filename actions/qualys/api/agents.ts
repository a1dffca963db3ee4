import {
  type Bytes,
  type XmlElement,
  child,
  cleanLine,
  instantOf,
  qualysElements,
  textAt,
} from "#actions/scan-reports";
import { inWords } from "#domain/audit";
import { Refusal } from "#domain/common";
import type { QualysClient } from "./client.ts";
import { type Page, pages } from "./paging.ts";

export interface QualysAgent {
  hostId: string;
  status?: string;
  version?: string;
  checkedInAt?: Date;
}

/** The inventory is a separate module of Qualys, which an account may not be allowed to use. */
export class InventoryRefused extends Refusal {}

function agentOf(asset: XmlElement): QualysAgent {
  const info = child(asset, "agentInfo");
  const status = cleanLine(textAt(info, "status"), 50)?.replace(/^STATUS_/, "");
  return {
    hostId: cleanLine(textAt(asset, "qwebHostId"), 20) ?? "",
    status: status && inWords(status),
    version: cleanLine(textAt(info, "agentVersion"), 50),
    checkedInAt: instantOf(textAt(info, "lastCheckedIn") ?? textAt(info, "lastCheckedIn", "date")),
  };
}

async function readAgents(bytes: Bytes): Promise<Page<QualysAgent[]>> {
  const content: QualysAgent[] = [];
  let response: XmlElement | undefined;
  const take = ["data/HostAsset", "ServiceResponse"];
  for await (const element of qualysElements(bytes, "ServiceResponse", take)) {
    if (element.name === "HostAsset") content.push(agentOf(element));
    else response = element;
  }
  const code = cleanLine(textAt(response, "responseCode"), 50);
  if (code !== "SUCCESS") {
    throw new InventoryRefused(`Qualys would not give the agents' status (${code ?? "no code"}).`);
  }
  if (textAt(response, "hasMoreRecords") !== "true") return { content, next: undefined };
  const next = /^\d{1,20}$/.exec(textAt(response, "lastId") ?? "")?.[0];
  if (!next) throw new Refusal("Qualys says that more agents follow, but not where they start.");
  return { content, next };
}

/** Every value is a number or a constant, so none needs escaping. */
function searchFor(hostIds: string[], afterId = "0"): string {
  return `<ServiceRequest>
    <preferences><limitResults>200</limitResults></preferences>
    <filters>
      <Criteria field="tagName" operator="EQUALS">Cloud Agent</Criteria>
      <Criteria field="qwebHostId" operator="IN">${hostIds.join()}</Criteria>
      <Criteria field="id" operator="GREATER">${afterId}</Criteria>
    </filters>
  </ServiceRequest>`;
}

/** The agents of these hosts, by host id. */
export async function fetchAgents(
  client: QualysClient,
  version: string,
  hostIds: string[],
): Promise<Map<string, QualysAgent>> {
  const agents = new Map<string, QualysAgent>();
  if (hostIds.length === 0) return agents;
  const path = `/qps/rest/${version}/search/am/hostasset`;
  const found = pages((afterId) =>
    client.call({ path, body: searchFor(hostIds, afterId) }, readAgents),
  );
  for await (const page of found) for (const agent of page) agents.set(agent.hostId, agent);
  return agents;
}
