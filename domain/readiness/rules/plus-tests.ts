import { countOf } from "#domain/common";
import { type Evidence, PLUS_CHECKS, type PlusTest, freshOnly } from "#domain/evidence";
import type { ControlId } from "../controls.ts";
import type { ReadinessRule } from "../rule.ts";
import { faultsOrPass, judgeFault, naming } from "./faults.ts";

export function plusTestsRule(control: ControlId): ReadinessRule {
  const reads = ({ plusTests }: Evidence): PlusTest[] =>
    plusTests.filter(({ check }) => PLUS_CHECKS[check]?.control === control);
  return {
    id: `plus-${control}`,
    control,
    requirement: "One failed sub-test fails its test, and the Plus audit.",
    basis: "technical",
    reads,
    judge(given) {
      const tests = reads(given.evidence);
      const faults = tests
        .filter(({ failed }) => failed > 0)
        .flatMap((test) => {
          const name = `"${PLUS_CHECKS[test.check]?.name ?? test.check}"`;
          const lead = `The Plus audit has ${countOf(test.failed, "failure")} of its check ${name}`;
          const text = naming(lead, test.failed, test.examples);
          const remedy = `Put right what failed the check ${name}`;
          return judgeFault(given, test, { status: "fail", text, remedy });
        });
      const passes = freshOnly(tests, given.today).filter(({ passed }) => passed > 0);
      const passed = passes.reduce((sum, test) => sum + test.passed, 0);
      return faultsOrPass(
        faults,
        passes,
        `The Plus audit passed ${countOf(passed, "test")} of this control.`,
      );
    },
  };
}
