import { type Bar, type Toned, drawBar } from "#actions/common";
import type { CourseFact } from "#domain/board-report";
import { formatCount } from "#domain/common";
import {
  BARS,
  CAPTION_HEIGHT,
  FIGURES_HEIGHT,
  type Sheet,
  drawCaption,
  drawFigures,
  endSection,
  startSection,
} from "./parts.ts";

const FIRST_BARS_HEIGHT = 3 * BARS.rowHeight;

function statusOf({ enrolled, passed, overdue }: CourseFact): Toned {
  if (overdue > 0) return { text: `${formatCount(overdue)} overdue`, tone: "attention" };
  return passed < enrolled
    ? { text: "Under way", tone: "fair" }
    : { text: "All passed", tone: "good" };
}

function barOf(course: CourseFact): Bar {
  const { title, passed, enrolled } = course;
  return { label: title, value: passed, most: enrolled, status: statusOf(course) };
}

export function drawTraining(sheet: Sheet): void {
  const { flow } = sheet;
  const { cover, courses, people, peopleOverdue, passesInMonth } = sheet.facts.training;
  const hasResults = cover === "held" && courses.length > 0;
  startSection(
    sheet,
    "training",
    hasResults ? FIGURES_HEIGHT + CAPTION_HEIGHT + FIRST_BARS_HEIGHT : 0,
  );
  if (hasResults) {
    drawFigures(flow, {
      "People enrolled": people,
      "Courses passed in the month": passesInMonth,
      "People with a course overdue": peopleOverdue,
    });
    drawCaption(flow, "People who have passed each course, of those enrolled", FIRST_BARS_HEIGHT);
    for (const course of courses) drawBar(flow, barOf(course), BARS);
    flow.gap(4);
  }
  endSection(sheet, "training");
}
