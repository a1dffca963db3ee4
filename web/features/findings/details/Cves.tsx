import { Anchor, Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatDate } from "#domain/common";
import { useRead } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { PanelPart } from "#web/ui/SidePanel.tsx";
import { ExploitedCvesDocument } from "./Cves.generated.ts";

const CVE_PAGE = "https://www.cve.org/CVERecord?id=";

/** One update can fix hundreds. */
const SHOWN_AT_FIRST = 12;

export function Cves({ cves }: { cves: string[] }): ReactNode {
  const exploited = useRead(ExploitedCvesDocument, { cves });
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <PanelPart title="CVEs">
      <Loaded result={exploited}>
        {({ known_exploited_vulnerability }) =>
          known_exploited_vulnerability.map(({ id, name, added_on, used_by_ransomware }) => (
            <Notice key={id} colour="red" title={`${id} is known to be exploited`}>
              {name}. CISA listed it on {formatDate(added_on)}.
              {used_by_ransomware && " Ransomware attacks have used it."}
            </Notice>
          ))
        }
      </Loaded>
      <Group gap="6px 16px">
        {cves.slice(0, shown).map((cve) => (
          <Anchor
            key={cve}
            href={CVE_PAGE + encodeURIComponent(cve)}
            target="_blank"
            rel="noopener noreferrer"
            size="sm"
          >
            {cve}
          </Anchor>
        ))}
        {cves.length > shown && (
          <Button variant="default" size="compact-sm" onClick={() => setShown(Infinity)}>
            Show all {cves.length}
          </Button>
        )}
      </Group>
    </PanelPart>
  );
}
