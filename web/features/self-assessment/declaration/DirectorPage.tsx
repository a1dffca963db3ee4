import { Text } from "@mantine/core";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router-dom";
import type { DeclarationToSign } from "#domain/self-assessment";
import { QuestionLabel } from "#web/features/question-sets/index.ts";
import { useWornBrand } from "#web/lib/brand.ts";
import { publicRequest } from "#web/lib/http.ts";
import { usePublic } from "#web/lib/use-public.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { PublicFrame } from "#web/ui/PublicFrame.tsx";
import { PublicResult } from "#web/ui/PublicResult.tsx";
import { Statements } from "#web/ui/Statements.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { SignatureForm } from "./SignatureForm.tsx";

function Answers({ categories }: Pick<DeclarationToSign, "categories">): ReactNode {
  return categories.map(({ name, answers }) => (
    <Panel key={name} title={name} flush>
      <Rows>
        {answers.map((each) => (
          <li key={each.number}>
            <Text size="sm" fw={600} mb={4}>
              <QuestionLabel question={each} />
            </Text>
            <UserText>{each.answer}</UserText>
            {each.files.length > 0 && (
              <UserText c="dimmed">Attached: {each.files.join(", ")}</UserText>
            )}
          </li>
        ))}
      </Rows>
    </Panel>
  ));
}

/** Where a director with no account signs, by the link that was mailed to them. */
export default function DirectorPage(): ReactNode {
  const path = `/api/declarations/${encodeURIComponent(useParams().token ?? "")}`;
  const result = usePublic<DeclarationToSign>(path);
  useWornBrand(result.data?.brand);
  const [hasSigned, setSigned] = useState(false);
  const sign = async (signature: object): Promise<void> => {
    try {
      await publicRequest(path, signature);
      setSigned(true);
    } catch (error) {
      // The answers may have changed, and the next attempt must be for the ones on screen.
      result.retry();
      throw error;
    }
  };

  if (hasSigned) {
    return (
      <PublicFrame>
        <Panel>
          <EmptyState level={1} icon={CircleCheck} title="Thank you. The declaration is signed">
            Your colleagues have been told, and can now send the answers for marking.
          </EmptyState>
        </Panel>
      </PublicFrame>
    );
  }
  return (
    <PublicResult result={result} refusedTitle="This link cannot be used">
      {({ organisationName, directorName, statements, revision, obstacle, categories }) => (
        <>
          <PageHeader
            title={`Cyber Essentials declaration for ${organisationName}`}
            description={`${directorName}, please read the answers, then sign at the end of the page.`}
          />
          <Answers categories={categories} />
          <Panel title="Declaration">
            <Statements statements={statements} />
            {obstacle ? (
              <Notice colour="orange" title="This cannot be signed just now">
                {obstacle}
              </Notice>
            ) : (
              <SignatureForm
                signerName={directorName}
                onSign={(typed) => sign({ ...typed, revision })}
              />
            )}
          </Panel>
        </>
      )}
    </PublicResult>
  );
}
