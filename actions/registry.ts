import type { Action, Handlers, Job, LongJob, Routes } from "#actions/common";
import { type Adapters, listIntegrations, testIntegration } from "#actions/connections";
import { describeCrm, testCrm } from "#actions/crm";
import { type Reviewer, reviewEvidence, reviewWith } from "#actions/evidence";
import { graphAdapter } from "#actions/mdr-graph";
import { STARTERS } from "#actions/orders";
import { testStripe } from "#actions/payments";
import { scopingQuestionnaire } from "#actions/pen-scoping";
import { refreshFlags } from "#actions/pre-marking";
import { createProject } from "#actions/projects";
import {
  type Questionnaires,
  evidenceRoutes,
  refreshProgress,
  removeEvidence,
} from "#actions/question-sets";
import { refreshReadiness } from "#actions/readiness";
import { closeRequest } from "#actions/requests";
import { questionnaire as securityQuestionnaire } from "#actions/security-assessment";
import { dropWithThread } from "#actions/security-requests";
import { questionnaire as cyberEssentialsQuestionnaire } from "#actions/self-assessment";
import { tryThreatFeeds } from "#actions/threat-feeds";
import * as areas from "./areas.ts";
import type { Actions } from "./generated/actions.ts";

export const QUESTIONNAIRES: Questionnaires = {
  "cyber-essentials": cyberEssentialsQuestionnaire,
  "security-assessment": securityQuestionnaire,
  "penetration-testing": scopingQuestionnaire,
  "penetration-testing-new": scopingQuestionnaire,
};

const ADAPTERS: Adapters = {
  payments: { test: testStripe },
  crm: { test: testCrm, describe: describeCrm },
  "threat-feeds": { test: tryThreatFeeds },
  mdr: graphAdapter,
};

const REVIEWERS: Reviewer[] = [refreshFlags, refreshReadiness];

/** For the demo, whose one transaction cannot wait for a job. */
export const reviewNow = reviewWith(REVIEWERS);

/** Handlers that need something from a later area, which their own area may not import. */
const wired = {
  actions: {
    closeRequest: closeRequest([dropWithThread]),
    createProject: createProject(STARTERS),
    integrations: listIntegrations(ADAPTERS),
    testIntegration: testIntegration(ADAPTERS),
    removeEvidence: removeEvidence(QUESTIONNAIRES),
  },
  jobs: [refreshProgress(QUESTIONNAIRES), reviewEvidence(REVIEWERS)],
  routes: [evidenceRoutes(QUESTIONNAIRES)],
} satisfies Handlers;

const AREAS: Handlers[] = [...Object.values<Handlers>(areas), wired];

/** Turns `A | B` into `A & B`. */
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type HandledActions = AllOf<((typeof areas)[keyof typeof areas] | typeof wired)["actions"]>;

/** The actions that need a role: all but `session`. */
export type ActionName = Exclude<keyof Actions, "session">;

/** The compiler holds each handler to the input and output that hasura/policy declares. */
export const ACTIONS: {
  [Name in ActionName]: Action<Actions[Name]["input"], Actions[Name]["output"]>;
} = Object.fromEntries(AREAS.flatMap((area) => Object.entries(area.actions))) as HandledActions;

export const JOBS: Job<unknown>[] = AREAS.flatMap((area) => area.jobs ?? []);
export const LONG_JOBS: LongJob<unknown>[] = AREAS.flatMap((area) => area.longJobs ?? []);
export const ROUTES: Routes[] = AREAS.flatMap((area) => area.routes ?? []);
