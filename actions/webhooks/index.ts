import type { Handlers } from "#actions/common";
import * as manage from "./manage.ts";
import { sendWebhookAgain, sendWebhookTest } from "./send-by-hand.ts";
import { retireOldWebhookSecret, rotateWebhookSecret } from "./secrets.ts";
import { sendWebhooks } from "./send.ts";
import { tidyWebhooks } from "./tidy.ts";

export { tidyWebhooks };

export const handlers = {
  actions: {
    ...manage,
    retireOldWebhookSecret,
    rotateWebhookSecret,
    sendWebhookAgain,
    sendWebhookTest,
  },
  jobs: [tidyWebhooks],
  longJobs: [sendWebhooks],
} satisfies Handlers;
