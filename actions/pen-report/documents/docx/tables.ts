import { Paragraph, Table, TableCell, TableLayoutType, TableRow, WidthType } from "docx";
import { PDF_COLOURS } from "#actions/common";
import { formatCount } from "#domain/common";
import { SEVERITIES, SEVERITY_LOOKS } from "#domain/findings";
import type { Tally } from "#domain/pen-report";
import { type Cell, type Table as TableBlock, textOf } from "../model.ts";
import { FEW_ROWS, asHeading, chartScale, severitySpan } from "../parts.ts";
import { PAGE, shade } from "./styles.ts";
import { childrenOf, hex } from "./text.ts";

const NONE = { style: "none", size: 0 } as const;
const RULE = { style: "single", size: 4, color: hex(PDF_COLOURS.rule) } as const;
const SIDES = { left: NONE, right: NONE, insideVertical: NONE };
export const NO_BORDERS = { ...SIDES, top: NONE, bottom: NONE, insideHorizontal: NONE };

/** A row that may be taller than a page must be free to break. */
const MOST_KEPT_WHOLE = { characters: 500, lines: 10 };
const CHART = { label: 2100, count: 700, steps: 40 };

function twips(size: number): { size: number; type: typeof WidthType.DXA } {
  return { size, type: WidthType.DXA };
}

export const FULL_WIDTH = { width: twips(PAGE.contentWidth), layout: TableLayoutType.FIXED };

function isShort({ spans }: Cell): boolean {
  const text = textOf(spans);
  const { characters, lines } = MOST_KEPT_WHOLE;
  return text.length <= characters && text.split("\n").length <= lines;
}

export function tableOf({ columns, head, rows }: TableBlock): Table {
  const unit = PAGE.contentWidth / columns.reduce((sum, { share }) => sum + share, 0);
  const widths = columns.map(({ share }) => Math.floor(share * unit));
  const isKeptWhole = rows.length <= FEW_ROWS && rows.flat().every(isShort);
  const rowOf = (cells: Cell[], isHead: boolean): TableRow => {
    const keepNext = isHead || (isKeptWhole && cells !== rows.at(-1));
    const children = cells.map(({ spans, fill }, index) => {
      const look = { style: "TableText", alignment: columns[index]?.align, keepNext };
      return new TableCell({
        width: twips(widths[index] ?? 0),
        shading: fill ? shade(fill) : undefined,
        children: [new Paragraph({ ...look, children: childrenOf(spans) })],
      });
    });
    return new TableRow({
      children,
      tableHeader: isHead || undefined,
      cantSplit: cells.every(isShort),
    });
  };
  return new Table({
    ...FULL_WIDTH,
    columnWidths: widths,
    borders: { ...SIDES, top: RULE, bottom: RULE, insideHorizontal: RULE },
    margins: { top: 70, bottom: 70, left: 100, right: 100 },
    rows: [
      ...(head ? [rowOf(head.map(asHeading), true)] : []),
      ...rows.map((row) => rowOf(row, false)),
    ],
  });
}

/** Its bars are shaded cells, so that the chart needs no picture and its figures stay text. */
export function chartOf(tally: Tally): Table {
  const most = chartScale(tally);
  const step = Math.floor((PAGE.contentWidth - CHART.label - CHART.count) / CHART.steps);
  const cell = (spans: Cell["spans"], columnSpan: number, fill?: string): TableCell =>
    new TableCell({
      columnSpan,
      shading: fill ? shade(fill) : undefined,
      children: [
        new Paragraph({ style: "TableText", keepNext: true, children: childrenOf(spans) }),
      ],
    });
  const rows = SEVERITIES.map((severity) => {
    const length = Math.ceil((CHART.steps * tally[severity]) / most);
    const count = { text: ` ${formatCount(tally[severity])}`, isBold: true };
    const bar = length > 0 ? [cell([], length, SEVERITY_LOOKS[severity].colour)] : [];
    const rest = cell([count], CHART.steps - length + 1);
    return new TableRow({ children: [cell([severitySpan(severity)], 1), ...bar, rest] });
  });
  return new Table({
    ...FULL_WIDTH,
    columnWidths: [CHART.label, ...Array<number>(CHART.steps).fill(step), CHART.count],
    borders: { ...NO_BORDERS, insideHorizontal: { style: "single", size: 48, color: "FFFFFF" } },
    margins: { top: 10, bottom: 10, left: 0, right: 0 },
    rows,
  });
}
