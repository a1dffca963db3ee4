import { pdfBrandOf } from "#actions/branding";
import { type Context, type LongJob, transact } from "#actions/common";
import { deleteFile, storeFileFor } from "#actions/files";
import { type Month, firstDayOf, reportTitle } from "#domain/board-report";
import { announceReport } from "./announce.ts";
import { loadBoardFacts } from "./facts/load.ts";
import { renderBoardReport } from "./pdf/render.ts";

export interface Drawing {
  organisationId: string;
  month: Month;
}

/** The row's lock makes a second worker wait, and then find that nothing is left to do. */
export async function drawReport(context: Context, drawing: Drawing): Promise<void> {
  const { tx, firmName, today } = context;
  const { organisationId, month } = drawing;
  const report = await tx
    .selectFrom("board_report")
    .selectAll()
    .where("organisation_id", "=", organisationId)
    .where("month", "=", firstDayOf(month))
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!report || report.state === "drawn") return;

  const facts = await loadBoardFacts(context, organisationId, month);
  const brand = await pdfBrandOf(context, organisationId);
  const owner = { organisation_id: organisationId, project_id: null };
  const fileId = await storeFileFor(context, owner, {
    kind: "board-report",
    name: `${reportTitle(facts.period)}.pdf`,
    contentType: "application/pdf",
    bytes: await renderBoardReport(facts, brand, { firmName, today }),
  });
  await tx
    .updateTable("board_report")
    .set({ state: "drawn", file_id: fileId, as_at: facts.period.lastDay, is_news: false })
    .where("id", "=", report.id)
    .execute();
  if (report.file_id) await deleteFile(context, report.file_id);
  if (report.is_news) await announceReport(context, report, facts);
}

async function markFailed({ tx }: Context, { organisationId, month }: Drawing): Promise<void> {
  await tx
    .updateTable("board_report")
    .set({ state: "failed" })
    .where("organisation_id", "=", organisationId)
    .where("month", "=", firstDayOf(month))
    .where("state", "=", "queued")
    .execute();
}

/** It is short, but thousands come at once. The queue's own limit ends its retries. */
export const drawBoardReport: LongJob<Drawing> = {
  name: "draw-board-report",
  lane: "reports",
  async run(runtime, drawing) {
    const occasion = { cause: drawBoardReport.name };
    try {
      await transact(runtime, occasion, (context) => drawReport(context, drawing));
    } catch (error) {
      const marking = transact(runtime, occasion, (context) => markFailed(context, drawing));
      await marking.catch(runtime.onError);
      throw error;
    }
  },
};
