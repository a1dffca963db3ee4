import { randomUUID } from "node:crypto";
import { plusMonths } from "#domain/common";
import type { Answer } from "#domain/question-sets";
import type { Play } from "./play.ts";

const ADMIN_REGISTER = "Account,Holder,Approved by\nadmin.it,IT manager,Managing Director\n";

function answersIn(play: Play, numbers: RegExp): Record<string, Answer> {
  const entries = Object.entries(play.cast.answers);
  return Object.fromEntries(entries.filter(([number]) => numbers.test(number)));
}

async function answerAll(play: Play, daysAgo: number): Promise<void> {
  await play.daysAgo(daysAgo + 12).start();
  await play.daysAgo(daysAgo).answer(play.cast.answers);
  await play.attach("A7.8", "Administrator accounts.csv", ADMIN_REGISTER);
}

async function submitAndClaim(play: Play, daysAgo: number): Promise<void> {
  await play.daysAgo(daysAgo + 1).signAndSubmit();
  await play.daysAgo(daysAgo).act(play.cast.auditor, "claimSelfAssessment");
}

async function pass(play: Play, daysAgo: number): Promise<void> {
  await answerAll(play, daysAgo + 3);
  await submitAndClaim(play, daysAgo);
  await play.passTheRest();
}

async function certify(play: Play, daysAgo: number): Promise<void> {
  await pass(play, daysAgo);
  await play.act(play.cast.auditor, "recordOfficialCertificate", {
    officialNumber: randomUUID(),
    issuedOn: play.today,
    expiresOn: plusMonths(play.today, 12),
  });
}

/** One for each place in which a self-assessment can stand. */
export const STORIES = {
  notStarted: (play) => play.daysAgo(2).start(),

  async nearlyDone(play) {
    await play.daysAgo(16).start();
    await play.say(play.cast.partner, "This is ready for you. Start with the device lists.");
    await play.daysAgo(4).answer(answersIn(play, /^A[1-7]/));
    await play.say(play.cast.worker, "Only the malware section is left. I'll finish it this week.");
  },

  async awaitingSignature(play) {
    const { worker, director } = play.cast;
    await answerAll(play, 1);
    await play.act(worker, "requestDeclarationSignature", {
      directorName: director.name,
      directorEmail: director.email,
    });
  },

  async queued(play) {
    await answerAll(play, 3);
    await play.daysAgo(1).signAndSubmit();
  },

  async halfMarked(play) {
    await answerAll(play, 5);
    await submitAndClaim(play, 1);
    await play.mark("^A[1-4]");
  },

  async returned(play) {
    await answerAll(play, 6);
    await play.answer({ "A7.1": { text: "IT sets accounts up when asked." } });
    await submitAndClaim(play, 0);
    const status = "further_information_required";
    await play.mark("^A7.1$", status, "Who approves a new account, and where is that recorded?");
    await play.mark(
      "^A2.9$",
      status,
      "Is LinkedIn your only social media account? All of them count.",
    );
    await play.passTheRest();
    await play.say(play.cast.auditor, "Two small points to clear up. The rest looks good.");
  },

  passed: (play) => pass(play, 2),

  certified: (play) => certify(play, 45),

  dueForRenewal: (play) => certify(play, 341),

  renewable: (play) => certify(play, 315),

  /** Last year's pass, with one answer that fell short. */
  async tolerated(play) {
    await answerAll(play, 328);
    await play.answer({ "A7.3": { text: "Leavers' accounts are closed at a quarterly review." } });
    await submitAndClaim(play, 325);
    await play.mark(
      "^A7.3$",
      "non-compliant",
      "Close each account on the day that its holder leaves.",
    );
    await play.passTheRest();
  },

  async failed(play) {
    await answerAll(play, 45);
    await play.answer({ "A7.17": { choices: ["no"], details: "Staff sign in by password only." } });
    await submitAndClaim(play, 40);
    await play.passTheRest();
    await play.daysAgo(39).signAndSubmit();
    await play.passTheRest();
  },

  async expired(play) {
    await play.daysAgo(195).start();
    await play.daysAgo(180).answer(answersIn(play, /^A[12]/));
    await play.daysAgo(13).runExpiryJob();
  },

  async revoked(play) {
    await certify(play, 90);
    await play.daysAgo(20).act(play.cast.auditor, "revokeCertificate", {
      reason: "IASME revoked the official certificate: an unsupported server was in scope.",
    });
  },
} satisfies Record<string, (play: Play) => Promise<void>>;

export type StoryName = keyof typeof STORIES;
