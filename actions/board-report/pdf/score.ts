import {
  type Bar,
  type LineChart,
  type Tone,
  barsHeight,
  drawBars,
  drawLineChart,
  lineChartHeight,
} from "#actions/common";
import { formatDate } from "#domain/common";
import { type CategoryTag, TAG_LOOKS, scorePercent } from "#domain/security-assessment";
import {
  BARS,
  CAPTION_HEIGHT,
  type Sheet,
  drawCaption,
  drawNote,
  endSection,
  startSection,
} from "./parts.ts";

const TAG_TONES: Record<CategoryTag, Tone> = {
  "needs-attention": "bad",
  basic: "attention",
  comprehensive: "good",
};

function drawTrend({ flow, facts, ink }: Sheet): void {
  const { results } = facts.score;
  if (results.length < 2) return;
  const chart: LineChart = {
    colour: ink,
    captions: ["Date", "Score", "Basis"],
    points: results.map((result) => ({
      percent: scorePercent(result),
      isHollow: !result.isAudited,
      notes: [
        formatDate(result.scoredOn),
        `${result.score}/${result.maxScore}`,
        result.isAudited ? "Audited" : "Self-declared",
      ],
    })),
  };
  drawCaption(flow, "The score over time", lineChartHeight(chart));
  drawLineChart(flow, chart);
}

export function drawScore(sheet: Sheet): void {
  const { flow } = sheet;
  const { categories, roadmap } = sheet.facts.score;
  const bars = categories.map(({ name, score, maxScore, tag }): Bar => ({
    label: name,
    value: score,
    most: maxScore,
    status: { text: TAG_LOOKS[tag].label, tone: TAG_TONES[tag] },
  }));
  const height = barsHeight(flow.pdf, bars, BARS);
  startSection(sheet, "score", height && CAPTION_HEIGHT + height);
  if (bars.length > 0) {
    drawCaption(flow, "Scores by category: a longer bar is better", height);
    drawBars(flow, bars, BARS);
  }
  if (roadmap.items > 0) {
    const { items, done, doneInMonth, overdue } = roadmap;
    drawNote(
      flow,
      `Roadmap: ${done} of ${items} ticked off (${doneInMonth} this month), and ${overdue} overdue. ` +
        "The score moves only with a new assessment.",
    );
  }
  drawTrend(sheet);
  endSection(sheet, "score");
}
