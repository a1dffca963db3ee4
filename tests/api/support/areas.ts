import type { AreaSamples } from "../samples/area.ts";

const modules = import.meta.glob<AreaSamples>(["../samples/*.ts", "!**/area.ts"], {
  eager: true,
  import: "default",
});

export const AREAS = Object.values(modules);

type Keyed = "inserts" | "updates" | "actions" | "routes";

/** One kind of sample, from every area. */
export function samplesOf<Kind extends Keyed>(kind: Kind): NonNullable<AreaSamples[Kind]> {
  return Object.assign({}, ...AREAS.map((area) => area[kind]));
}
