import { addEntry } from "#actions/audit";
import {
  CSV_TYPE,
  type CallerContext,
  type Routes,
  csvFile,
  renderLargeSpreadsheet,
  sendDownload,
  transact,
} from "#actions/common";
import { sheetColumns, templateRoutes } from "#actions/files";
import { readPlus } from "#actions/plus";
import { XLSX_TYPE } from "#domain/files";
import {
  DEVICE_TEMPLATES_PATH,
  type ListedDevice,
  deviceListPath,
  exportAddress,
} from "#domain/plus-inventory";
import { RESULT_READERS } from "#domain/tenancy";
import { COLUMNS } from "./columns.ts";
import { loadList } from "./list.ts";

function cellsOf(device: ListedDevice): (string | number)[] {
  return COLUMNS.map(({ value }) => value(device) ?? "");
}

export function listAsCsv(list: ListedDevice[]): Buffer {
  const rows = [COLUMNS.map(({ heading }) => heading), ...list.map(cellsOf)];
  return csvFile(rows);
}

export function listAsWorkbook(list: ListedDevice[]): Promise<Buffer> {
  const sheet = { name: "Devices", columns: sheetColumns(COLUMNS), rows: list.map(cellsOf) };
  return renderLargeSpreadsheet([sheet]);
}

const FORMATS = {
  csv: { contentType: CSV_TYPE, render: listAsCsv },
  xlsx: { contentType: XLSX_TYPE, render: listAsWorkbook },
};

async function readForExport(context: CallerContext, projectId: number): Promise<ListedDevice[]> {
  const { project } = await readPlus(context, projectId);
  const list = await loadList(context, project);
  await addEntry(context.tx, {
    organisationId: project.organisation_id,
    operation: "export",
    entity: "project",
    entityId: String(project.id),
    values: { device_rows: list.length },
  });
  return list;
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get(`${deviceListPath(":projectId")}/export`, async (request, reply) => {
    const caller = await callerOf(request, RESULT_READERS);
    const given = Object.assign({}, request.query, request.params);
    const { projectId, format } = await exportAddress.validate(given);
    const list = await transact(runtime, { cause: "exportDevices", caller }, (context) =>
      readForExport(context, projectId),
    );
    const { contentType, render } = FORMATS[format];
    const file = { name: `Devices.${format}`, content_type: contentType };
    return sendDownload(reply, file, await render(list));
  });
};

export const deviceTemplates = templateRoutes(DEVICE_TEMPLATES_PATH, "Devices", COLUMNS);
