import { Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicFrame } from "#web/ui/PublicFrame.tsx";
import { LEGAL_TEXTS } from "./legal-texts.ts";

export default function LegalPage(): ReactNode {
  const text = LEGAL_TEXTS[useLocation().pathname.replace(/\/$/, "")];
  if (!text) return <Navigate to="/404" replace />;
  return (
    <PublicFrame>
      <PageHeader title={text.title} />
      <Panel>
        {Object.entries(text.sections).map(([heading, paragraph]) => (
          <div key={heading}>
            <Title order={2} mb={4}>
              {heading}
            </Title>
            <Text>{paragraph}</Text>
          </div>
        ))}
      </Panel>
    </PublicFrame>
  );
}
