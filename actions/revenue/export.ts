import type { FastifyRequest } from "fastify";
import { object } from "yup";
import {
  BYTE_ORDER_MARK,
  CSV_TYPE,
  type Routes,
  type Tx,
  csvRow,
  renderLargeSpreadsheet,
  sendDownload,
} from "#actions/common";
import { Refusal, dayOf, uuidField } from "#domain/common";
import { XLSX_TYPE } from "#domain/files";
import { REVENUE_READERS } from "#domain/revenue";
import { type Earner, linesSheet, workbookSheets } from "./sheets.ts";

const exportQuery = object({ partner: uuidField().optional() });

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  /** `ownMoney` is the same rule for pages. One snapshot, so that the sheets agree with each other. */
  async function read<Result>(
    request: FastifyRequest,
    work: (tx: Tx, earner: Earner) => Promise<Result>,
  ): Promise<Result> {
    const { role, organisationId } = await callerOf(request, REVENUE_READERS);
    const { partner: id = organisationId } = await exportQuery.validate(request.query);
    const isAdmin = role === "platform-admin";
    const isOwn = id === organisationId;
    if (!isOwn && !isAdmin) throw new Refusal("Organisation not found.", "not-found");
    return runtime.database
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute((tx) => work(tx, { id, isFirm: isAdmin && isOwn }));
  }

  const named = (extension: string): string => `Revenue ${dayOf(new Date())}.${extension}`;

  app.get("/api/revenue.xlsx", async (request, reply) => {
    const workbook = await renderLargeSpreadsheet(await read(request, workbookSheets));
    return sendDownload(reply, { name: named("xlsx"), content_type: XLSX_TYPE }, workbook);
  });

  app.get("/api/revenue.csv", async (request, reply) => {
    const { columns, rows } = await read(request, linesSheet);
    const text = [columns.map(({ heading }) => heading), ...rows].map(csvRow).join("");
    const file = { name: named("csv"), content_type: CSV_TYPE };
    return sendDownload(reply, file, Buffer.from(BYTE_ORDER_MARK + text));
  });
};
