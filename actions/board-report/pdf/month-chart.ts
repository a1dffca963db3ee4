import { PDF_COLOURS, PDF_PAGE, type PageFlow, drawLabel } from "#actions/common";
import { type Month, monthName } from "#domain/board-report";
import { formatCount } from "#domain/common";

export interface MonthChart {
  series: { label: string; colour: string }[];
  /** A month with no values was not measured, which is not the same as zero. */
  months: { month: Month; values?: number[] }[];
}

const { left, contentWidth } = PDF_PAGE;
const KEY_HEIGHT = 14;
const KEY_STEP = 110;
const PLOT = { headroom: 14, height: 64 };
const COLUMN = { width: 22, step: 36 };
const SMALL = { size: 7.5, align: "centre" } as const;

export const MONTH_CHART_HEIGHT = KEY_HEIGHT + PLOT.headroom + PLOT.height + 20;

function drawKey({ pdf, y }: PageFlow, { series }: MonthChart): void {
  for (const [index, { label, colour }] of series.entries()) {
    const x = left + index * KEY_STEP;
    const side = series.length > 1 ? ` (${index === 0 ? "left" : "right"})` : "";
    pdf.rect(x, y + 2, 8, 8).fill(colour);
    drawLabel(pdf, label + side, { size: 7.5 }, x + 12, y + 6);
  }
}

/** One or two columns for each month, with its figure above each. */
export function drawMonthChart(flow: PageFlow, chart: MonthChart): void {
  const { pdf } = flow;
  const { series, months } = chart;
  flow.keepTogether(MONTH_CHART_HEIGHT);
  drawKey(flow, chart);
  const floor = flow.y + KEY_HEIGHT + PLOT.headroom + PLOT.height;
  const most = Math.max(1, ...months.flatMap(({ values = [] }) => values));
  pdf.rect(left, floor, contentWidth, 0.5).fill(PDF_COLOURS.muted);
  for (const [place, { month, values }] of months.entries()) {
    const centre = left + (contentWidth * (place + 0.5)) / months.length;
    const bold = place === months.length - 1;
    drawLabel(pdf, monthName(month, "short"), { ...SMALL, bold }, centre, floor + 10);
    if (!values) {
      drawLabel(pdf, "Not measured", { ...SMALL, colour: PDF_COLOURS.muted }, centre, floor - 7);
    }
    for (const [index, value] of (values ?? []).entries()) {
      const x = centre + (index - (series.length - 1) / 2) * COLUMN.step;
      const height = value && Math.max((PLOT.height * value) / most, 1);
      const colour = series[index]?.colour ?? PDF_COLOURS.muted;
      if (value) pdf.rect(x - COLUMN.width / 2, floor - height, COLUMN.width, height).fill(colour);
      drawLabel(pdf, formatCount(value), { ...SMALL, bold: true }, x, floor - height - 7);
    }
  }
  flow.gap(MONTH_CHART_HEIGHT);
}
