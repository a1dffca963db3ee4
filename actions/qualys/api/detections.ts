import {
  type Bytes,
  type QualysCheck,
  readDetections,
  readKnowledgeBase,
} from "#actions/scan-reports";
import type { ReportBatch } from "#domain/findings";
import type { QualysScope } from "#domain/qualys";
import type { QualysClient } from "./client.ts";
import { type Page, inGroupsOf, listForm, pages } from "./paging.ts";

/** A page is held in memory, and one host can have thousands of detections. */
const HOSTS_EACH_PAGE = 100;
const CHECKS_EACH_CALL = 500;

async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

async function readPage(bytes: Bytes): Promise<Page<ReportBatch[]>> {
  const page = readDetections(bytes);
  return { content: await collect(page.batches), next: page.nextIdMin() };
}

/** Everything, not only what has changed, so that a failed sync leaves no gap. */
export function detectionPages(
  client: QualysClient,
  version: string,
  scope: QualysScope,
): AsyncGenerator<ReportBatch[]> {
  const path = `/api/${version}/fo/asset/host/vm/detection/`;
  const wanted = { status: "New,Active,Re-Opened,Fixed", truncation_limit: `${HOSTS_EACH_PAGE}` };
  return pages((idMin) => client.call({ path, body: listForm(scope, idMin, wanted) }, readPage));
}

/** With no QIDs it makes no call, since an empty list asks for the whole knowledge base. */
export async function fetchChecks(
  client: QualysClient,
  version: string,
  qids: string[],
): Promise<QualysCheck[]> {
  const path = `/api/${version}/fo/knowledge_base/vuln/`;
  const numbers = qids.filter((qid) => /^\d+$/.test(qid));
  const checks: QualysCheck[] = [];
  for (const ids of inGroupsOf(CHECKS_EACH_CALL, numbers)) {
    const body = new URLSearchParams({ action: "list", details: "All", ids: ids.join() });
    checks.push(
      ...(await client.call({ path, body }, (bytes) => collect(readKnowledgeBase(bytes)))),
    );
  }
  return checks;
}
