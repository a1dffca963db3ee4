import type { Context } from "#actions/common";
import { loadSupportTable } from "#actions/devices";
import { type Evidence, NO_EVIDENCE, groupDevices, summariseFindings } from "#domain/evidence";
import { isPlus } from "#domain/projects";
import { loadCollectors, loadListedDevices, loadReportedDevices } from "./devices.ts";
import { loadLikeFindings, loadScans } from "./findings.ts";
import { loadPlusTests } from "./plus-tests.ts";
import { loadSources } from "./sources.ts";

/** Only what the organisation itself may read. The caller checks who is asking. */
export async function loadEvidence(context: Context, organisationId: string): Promise<Evidence> {
  const { today } = context;
  const supportTable = await loadSupportTable(context);
  const sources = await loadSources(context, organisationId);
  if (sources.length === 0) return { ...NO_EVIDENCE, supportTable };

  const audits = sources.filter(({ project }) => isPlus(project));
  const scanned = sources.filter(({ hasFindings }) => hasFindings);
  const estates = sources.filter(({ hasDevices }) => hasDevices);
  const reported = estates.length > 0 ? await loadReportedDevices(context, estates) : [];
  const listed = audits.length > 0 ? await loadListedDevices(context, audits) : [];
  return {
    ...summariseFindings(await loadLikeFindings(context, scanned), today),
    scans: await loadScans(context, scanned),
    devices: groupDevices([...listed, ...reported], supportTable, today),
    collectors: reported.length > 0 ? await loadCollectors(context, estates) : [],
    plusTests: audits.length > 0 ? await loadPlusTests(context, audits) : [],
    supportTable,
  };
}
