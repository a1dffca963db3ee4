import { Anchor, Code, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { isWebLink } from "#domain/findings";
import { PanelPart } from "#web/ui/SidePanel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { Cves } from "./Cves.tsx";
import type { Finding } from "./use-finding.ts";

function Passage({ title, text }: { title: string; text: string | null | undefined }): ReactNode {
  if (!text) return null;
  return (
    <PanelPart title={title}>
      <UserText>{text}</UserText>
    </PanelPart>
  );
}

function Reference({ text }: { text: string }): ReactNode {
  if (!isWebLink(text)) return <UserText>{text}</UserText>;
  return (
    <Anchor href={text} target="_blank" rel="noopener noreferrer" size="sm" w="fit-content">
      {text}
    </Anchor>
  );
}

/** What the report says. Anyone can write a report, so none of it is ever treated as markup. */
export function ScannerText({ finding }: { finding: Finding }): ReactNode {
  const { vulnerability, evidence, cves } = finding;
  const references = [...new Set(vulnerability?.reference_urls)];
  return (
    <>
      <Passage title="How to fix it" text={vulnerability?.solution} />
      <Passage title="Description" text={vulnerability?.description} />
      <Passage title="Impact" text={vulnerability?.impact} />
      {evidence && (
        <PanelPart title="Evidence">
          <Code block tabIndex={0} mah={360} style={{ whiteSpace: "pre-wrap" }}>
            {evidence}
          </Code>
        </PanelPart>
      )}
      {cves.length > 0 && <Cves cves={cves} />}
      {references.length > 0 && (
        <PanelPart title="References">
          <Stack gap={6}>
            {references.map((text) => (
              <Reference key={text} text={text} />
            ))}
          </Stack>
        </PanelPart>
      )}
    </>
  );
}
