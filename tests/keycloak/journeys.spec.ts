import { defineAccountJourneys } from "../e2e/account-journeys.ts";
import { test } from "../e2e/fixtures.ts";

defineAccountJourneys(test, () => process.env.GATEHOUSE_TEST_WELCOME ?? "");
