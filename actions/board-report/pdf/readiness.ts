import {
  PDF_COLOURS,
  PDF_PAGE,
  type PdfCell,
  TABLE_START_HEIGHT,
  drawLabel,
  drawTable,
} from "#actions/common";
import { READINESS_LEVELS, type ReadinessDay } from "#domain/board-report";
import { countOf, daysBetween, formatDate, joined, plusDays } from "#domain/common";
import {
  READINESS_CONTROLS,
  READINESS_LABELS,
  READINESS_STATUSES,
  type ReadinessStatus,
} from "#domain/readiness";
import {
  CAPTION_HEIGHT,
  LEVEL_LOOKS,
  NOTE,
  type Sheet,
  drawCaption,
  endSection,
  startSection,
} from "./parts.ts";

const CELL = { step: PDF_PAGE.contentWidth / 31, height: 18 };
const STRIP_HEIGHT = CELL.height + 30;

function drawDay({ flow }: Sheet, index: number, status: ReadinessStatus | undefined): void {
  const { pdf, y } = flow;
  const x = PDF_PAGE.left + index * CELL.step;
  const width = CELL.step - 1.5;
  pdf.roundedRect(x, y, width, CELL.height, 2);
  if (status) {
    const { tint, colour, symbol } = LEVEL_LOOKS[READINESS_LEVELS[status]];
    pdf.fill(tint);
    const style = { size: 8, bold: true, colour, align: "centre" } as const;
    drawLabel(pdf, symbol, style, x + width / 2, y + CELL.height / 2);
  } else {
    pdf.lineWidth(0.5).stroke(PDF_COLOURS.rule);
  }
  const date = { ...NOTE, size: 6.5, align: "centre" } as const;
  drawLabel(pdf, String(index + 1), date, x + width / 2, y + CELL.height + 7);
}

/** A box for each day, and a key that also counts them. */
function drawStrip(sheet: Sheet): void {
  const { period, readiness } = sheet.facts;
  const length = daysBetween(period.firstDay, period.lastDay) + 1;
  const statuses = Array.from({ length }, (_, index) => {
    const date = plusDays(period.firstDay, index);
    return readiness.days.find(({ day }) => day === date)?.status;
  });
  statuses.forEach((status, index) => drawDay(sheet, index, status));
  const counted = (status: ReadinessStatus | undefined, name: string): string | false => {
    const count = statuses.filter((each) => each === status).length;
    return count > 0 && `${name}: ${countOf(count, "day")}`;
  };
  const key = READINESS_STATUSES.toReversed().map((status) =>
    counted(status, `${LEVEL_LOOKS[READINESS_LEVELS[status]].symbol} ${READINESS_LABELS[status]}`),
  );
  sheet.flow.gap(CELL.height + 16);
  sheet.flow.paragraph(joined(" · ", ...key, counted(undefined, "Not recorded")), NOTE);
}

function cellOf(status: ReadinessStatus | undefined): PdfCell {
  if (!status) return { text: "Not recorded", look: "quiet" };
  const tone = READINESS_LEVELS[status];
  const text = READINESS_LABELS[status];
  return tone === "unknown" ? { text: `? ${text}`, look: "quiet" } : { text, tone };
}

function drawControls({ flow, facts }: Sheet, last: ReadinessDay): Promise<void> {
  const { before } = facts.readiness;
  drawCaption(flow, "The five controls of Cyber Essentials", TABLE_START_HEIGHT + 50);
  return drawTable(flow, {
    columns: [
      { heading: "Control", share: 2 },
      { heading: formatDate(before?.day ?? facts.period.dayBefore), share: 1 },
      { heading: formatDate(last.day), share: 1 },
    ],
    rows: READINESS_CONTROLS.map(({ id, label }) => [
      label,
      cellOf(before?.controls[id]),
      cellOf(last.controls[id]),
    ]),
  });
}

export async function drawReadiness(sheet: Sheet): Promise<void> {
  const last = sheet.facts.readiness.days.at(-1);
  startSection(sheet, "readiness", last ? CAPTION_HEIGHT + STRIP_HEIGHT : 0);
  if (last) {
    drawCaption(sheet.flow, "Would the company have passed, day by day?", STRIP_HEIGHT);
    drawStrip(sheet);
    await drawControls(sheet, last);
    sheet.flow.gap(4);
  }
  endSection(sheet, "readiness");
}
