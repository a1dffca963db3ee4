import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, formatDate } from "#domain/common";
import { answeringProgress, unfinishedReplies } from "#domain/question-sets";
import { hasChanged, lastDay } from "#domain/self-assessment";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ProgressBar } from "#web/ui/ProgressBar.tsx";
import { unconfirmedSections } from "../renewal/standing.ts";
import { type Workspace, pageOf, returnedEntries, useWorkspace } from "../workspace.ts";

interface Step {
  title: string;
  description: string;
  progress?: { done: number; total: number; verb: string };
  /** False where this user has nothing to do. */
  link: { label: string; page: string } | false;
}

function markingStep({ project, assessment, may }: Workspace): Step {
  const auditor = project.auditor?.full_name;
  return {
    title: auditor ? `${auditor} is marking the answers` : "Sent for marking",
    description:
      (auditor ? "The answers are locked. " : "An auditor will pick it up from the queue. ") +
      "The marks appear here, and are sent by mail, once every answer has been marked.",
    progress: {
      done: assessment.questions_marked,
      total: assessment.questions_to_mark,
      verb: "marked",
    },
    link: may("sendMarks") && { label: "Continue marking", page: "/marking" },
  };
}

function signingStep({ paperwork, may }: Workspace): Step {
  const [signature] = paperwork.unused;
  if (signature && !signature.voided_at) {
    return {
      title: "Signed and ready to send",
      description: `${signature.signer_name} has signed the declaration.`,
      link: may("submit") && { label: "Go to sending", page: "/declaration" },
    };
  }
  const [request] = paperwork.declaration_requests;
  return {
    title: request ? `Waiting for ${request.director_name} to sign` : "Every question is answered",
    description: "A board member or director must sign before the answers go for marking.",
    link: (may("sign") || may("submit")) && { label: "Check the answers", page: "/check-answers" },
  };
}

function confirmingStep(workspace: Workspace): Step | undefined {
  const { sections, may } = workspace;
  const unconfirmed = unconfirmedSections(workspace);
  const [next] = unconfirmed;
  if (!next) return undefined;
  return {
    title: "Check and confirm each section",
    description: "Change whatever is no longer true. A director can sign once all are confirmed.",
    progress: {
      done: sections.length - unconfirmed.length,
      total: sections.length,
      verb: "confirmed",
    },
    link: may("answer") && { label: "Check the next section", page: `/${next.slug}` },
  };
}

function answeringStep(workspace: Workspace): Step {
  const { entries, state, paperwork, may } = workspace;
  const returned = returnedEntries(workspace);
  const untouched = returned.filter((entry) => !hasChanged(entry));
  const isSigned = paperwork.unused[0]?.voided_at === null;
  const [next] = [...(isSigned ? [] : untouched), ...unfinishedReplies(entries)];
  if (!next) return signingStep(workspace);

  const link = (label: string): Step["link"] => may("answer") && { label, page: pageOf(next) };
  if (returned.length > 0) {
    const due = formatDate(lastDay(state));
    return {
      title: `${countOf(returned.length, "question")} to answer by ${due}`,
      description: `${paperwork.submissions[0]?.verdict_summary ?? ""} The rest stay locked.`,
      progress: {
        done: returned.length - untouched.length,
        total: returned.length,
        verb: "updated",
      },
      link: link("Answer the next one"),
    };
  }
  const progress = answeringProgress(entries);
  return {
    title: progress.done === 0 ? "Start your self-assessment" : "Carry on where you left off",
    description:
      "Take the sections in any order. Answers save as you type, and colleagues can help.",
    progress: { ...progress, verb: "answered" },
    link: link("Go to the next unanswered question"),
  };
}

function Outcome(): ReactNode {
  const { state, paperwork, closingReason } = useWorkspace();
  const verdict = paperwork.submissions[0]?.verdict_summary;
  switch (state.stage) {
    case "certification":
      return (
        <Notice colour="green" title="The assessment has passed">
          {verdict}
        </Notice>
      );
    case "failed":
      return (
        <Notice colour="red" title="The assessment has failed">
          {verdict} Fix what the marking report lists, then start a new assessment.
        </Notice>
      );
    case "revoked":
      return (
        <Notice colour="red" title="The certificate has been revoked">
          {closingReason}
        </Notice>
      );
    default:
      return (
        <Notice colour="grey" title="Expired">
          {closingReason}{" "}
          {state.hasCertificate
            ? "Start a new assessment to renew it."
            : "The answers are kept, and the certification body can extend the deadline."}
        </Notice>
      );
  }
}

/** Where the assessment stands, and the one thing to do about it. */
export function NextStep({ isSecondary }: { isSecondary: boolean }): ReactNode {
  const workspace = useWorkspace();
  const { stage } = workspace.state;
  if (stage !== "in-progress" && stage !== "marking") return <Outcome />;
  const { link, progress, ...words } =
    stage === "marking"
      ? markingStep(workspace)
      : (confirmingStep(workspace) ?? answeringStep(workspace));
  return (
    <Panel {...words}>
      {(progress ?? link) && (
        <>
          {progress && <ProgressBar {...progress} />}
          {link && (
            <Button
              component={Link}
              to={workspace.pathTo(link.page)}
              variant={isSecondary ? "default" : "filled"}
              w="fit-content"
            >
              {link.label}
            </Button>
          )}
        </>
      )}
    </Panel>
  );
}
