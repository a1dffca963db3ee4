import { startEmptyInstallation } from "../support/empty-installation.ts";
import { defineAccountJourneys } from "./account-journeys.ts";
import { test as base } from "./fixtures.ts";

let welcome = "";

// A worker's fixture gives this file a process of its own, whose helpers can be pointed elsewhere.
const test = base.extend<object, { installationUrl: string }>({
  installationUrl: [
    async ({ browserName: _ }, provide) => {
      const installation = await startEmptyInstallation();
      welcome = installation.output.stdout;
      await provide(installation.url);
      await installation.remove();
    },
    { scope: "worker" },
  ],
  baseURL: ({ installationUrl }, provide) => provide(installationUrl),
});

defineAccountJourneys(test, () => welcome);
