import type { Handlers } from "#actions/common";
import { approveScanSource } from "./approve-source.ts";
import * as addresses from "./confirm-addresses.ts";
import { dateFix } from "./date-fix.ts";
import { disputeEvidenceRoutes, removeDisputeEvidence } from "./dispute-evidence.ts";
import { decideDispute, raiseDispute, withdrawDispute } from "./disputes.ts";
import * as machines from "./link-machine.ts";
import { previewPatching } from "./preview-patching.ts";
import * as services from "./services.ts";

export { refreshScanTests } from "./refresh/refresh.ts";

export const handlers = {
  actions: {
    ...addresses,
    ...machines,
    ...services,
    approveScanSource,
    dateFix,
    previewPatching,
    raiseDispute,
    withdrawDispute,
    decideDispute,
    removeDisputeEvidence,
  },
  routes: [disputeEvidenceRoutes],
} satisfies Handlers;
