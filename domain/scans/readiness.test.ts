import { expect, test } from "vitest";
import { type Readiness, obstaclesToScan } from "./readiness.ts";

const READY: Readiness = {
  kind: "external",
  isOrganisationActive: true,
  isSubscribed: true,
  missingScanners: [],
  readyTargets: 1,
  heldBack: [{ value: "shop.example", reason: "needs consent" }],
};

test.each<[Partial<Readiness>, string[]]>([
  [{}, []],
  [{ missingScanners: ["testssl"] }, []],
  [{ missingScanners: ["nmap"] }, ["Nmap is not installed"]],
  [{ kind: "web", missingScanners: ["wapiti"] }, ["Wapiti is not installed"]],
  [{ readyTargets: 0 }, ["shop.example (needs consent)"]],
  [{ readyTargets: 0, heldBack: [], isSubscribed: false }, ["subscription", "no targets"]],
])("%j is held up by %j", (change, words) => {
  expect(obstaclesToScan({ ...READY, ...change })).toEqual(
    words.map((each) => expect.stringContaining(each)),
  );
});
