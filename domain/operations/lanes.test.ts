import { expect, test } from "vitest";
import { ALL_LANES, chooseLanes } from "./lanes.ts";

test("a worker has every lane, those named, or all but those", () => {
  expect(chooseLanes({})).toEqual(ALL_LANES);
  expect(chooseLanes({ lanes: "imports, scans,scans" })).toEqual(["scans", "imports"]);
  expect(chooseLanes({ except: "general" })).toEqual(ALL_LANES.slice(1));
});

test.each([
  [{ lanes: "scan" }, 'no lane "scan". Choose from general, scans'],
  [{ lanes: "" }, 'no lane ""'],
  [{ except: "constructor" }, "no lane"],
  [{ except: ALL_LANES.join() }, "no lane to run"],
])("%j is refused", (choice, message) => {
  expect(() => chooseLanes(choice)).toThrow(message);
});
