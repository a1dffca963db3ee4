import { COLLECTOR_REPORT_PATH } from "#domain/internal-scanning";
import { stranger } from "./api.ts";

export const DESKTOP = {
  name: "Front desk",
  deviceType: "Desktop",
  covered: true,
  isSampleSet: false,
};

/** What a Windows collector would send. A list is given a line for each of its values. */
export function reportText(code: string, lines: Record<string, string | string[]> = {}): string {
  const machine = { family: "windows", machine_id: "machine-1", hostname: "DESK-1" };
  return Object.entries({ collector: "1", code, ...machine, ...lines, end: "1" })
    .flatMap(([name, values]) => [values].flat().map((value) => `${name}=${value}`))
    .join("\n");
}

export function sendReport(...report: Parameters<typeof reportText>): Promise<Response> {
  return stranger.fetch(COLLECTOR_REPORT_PATH, { method: "POST", body: reportText(...report) });
}
