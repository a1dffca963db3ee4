import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router-dom";
import { type ConsentToGive, agreementInput } from "#domain/scan-targets";
import { useWornBrand } from "#web/lib/brand.ts";
import { publicRequest } from "#web/lib/http.ts";
import { usePublic } from "#web/lib/use-public.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicResult } from "#web/ui/PublicResult.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";
import { ConsentTerms } from "./ConsentTerms.tsx";

const TICK = agreementInput.pick(["agreed"]);

function Thanks({ requestedByName }: ConsentToGive): ReactNode {
  return (
    <Panel>
      <EmptyState level={1} icon={CircleCheck} title="Thank you. Your consent is recorded">
        To withdraw it, open the project's targets in the portal, or ask {requestedByName}.
      </EmptyState>
    </Panel>
  );
}

/** Where a client consents without signing in, by the link that was mailed to them. */
export default function ConsentLinkPage(): ReactNode {
  const path = `/api/scan-consents/${encodeURIComponent(useParams().token ?? "")}`;
  const result = usePublic<ConsentToGive>(path);
  useWornBrand(result.data?.brand);
  const [hasConsented, setConsented] = useState(false);
  const consent = async ({ targets }: ConsentToGive, tick: object): Promise<void> => {
    await publicRequest(path, { ...tick, targetIds: targets.map(({ id }) => id) }).catch(
      (error) => {
        // The targets may have changed, and the next attempt must be for the ones on screen.
        result.retry();
        throw error;
      },
    );
    setConsented(true);
  };
  const form = (asked: ConsentToGive): ReactNode => (
    <>
      <PageHeader
        title={`Consent to scan for ${asked.organisationName}`}
        description={`${asked.requestedByName} asks you, ${asked.recipientName}, to permit vulnerability scans of these targets. If you do not agree, close this page.`}
      />
      <Panel title="Targets and statements">
        <Form
          schema={TICK}
          initialValues={{ agreed: false }}
          onSubmit={(tick) => consent(asked, tick)}
        >
          <ConsentTerms {...asked} />
          <SubmitButton>Give consent</SubmitButton>
        </Form>
      </Panel>
    </>
  );
  return (
    <PublicResult result={result} refusedTitle="This link cannot be used">
      {(asked) => (hasConsented ? <Thanks {...asked} /> : form(asked))}
    </PublicResult>
  );
}
