import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf } from "#domain/common";
import { neededToPass } from "#domain/courses";
import { NO_ATTEMPTS_LEFT, type TrainingRecord, attemptsLeft } from "#domain/training";
import { QuizQuestion } from "#web/features/courses/index.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ErrorSummary } from "#web/ui/form/ErrorSummary.tsx";
import { QuizResult } from "./QuizResult.tsx";
import type { CourseToTakeQuery } from "./course.generated.ts";
import { useQuiz } from "./use-quiz.ts";

interface Props {
  record: TrainingRecord;
  content: CourseToTakeQuery;
  goTo: (position: number) => Promise<void>;
}

export function Quiz({ record, content: { lessons, questions }, goTo }: Props): ReactNode {
  const quiz = useQuiz(record.id, questions);
  const { outcome } = quiz;
  const isPassed = record.passed_at !== null || outcome?.passed === true;
  const tries = attemptsLeft(record.attempts_today);
  const isOpen = !isPassed && tries > 0;
  const needed = neededToPass(record.pass_mark, questions.length);
  const rule = `Get ${needed} of the ${questions.length} questions right to pass.`;
  return (
    <Panel title="Quiz" description={isPassed ? undefined : rule}>
      <QuizResult record={record} outcome={outcome} lessons={lessons} goTo={goTo} />
      {!isPassed && tries === 0 && <Notice colour="blue">{NO_ATTEMPTS_LEFT}</Notice>}
      {(isOpen || outcome?.passed) && (
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            void quiz.submit();
          }}
        >
          <Stack gap="xl">
            <ErrorSummary problems={quiz.problems} attempt={quiz.submissions} />
            {questions.map((question, index) => (
              <QuizQuestion
                key={question.id}
                number={index + 1}
                question={question}
                chosen={quiz.chosen[question.id] ?? []}
                onChange={(chosen) => quiz.choose(question.id, chosen)}
                error={quiz.unanswered.includes(question.id) ? "Choose an answer" : undefined}
                mark={outcome?.marks.find(({ questionId }) => questionId === question.id)}
              />
            ))}
            {isOpen && (
              <div>
                <BusyButton type="submit" loading={quiz.isSending}>
                  Mark my answers
                </BusyButton>
                <Text size="sm" c="dimmed" mt="xs">
                  You have {countOf(tries, "try", "tries")} left today.
                </Text>
              </div>
            )}
          </Stack>
        </form>
      )}
    </Panel>
  );
}
