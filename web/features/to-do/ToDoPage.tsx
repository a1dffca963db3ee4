import type { ReactNode } from "react";
import { toDoExportName, toDoExportPath } from "#domain/to-do";
import { download } from "#web/lib/http.ts";
import { useChosenOrganisationId } from "#web/lib/session.ts";
import { ExportMenu, SHEET_CHOICES } from "#web/ui/ExportMenu.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { KindCounts, Tiles } from "./Counts.tsx";
import { Filters } from "./Filters.tsx";
import { ItemList } from "./ItemList.tsx";
import { NothingToDo } from "./NothingToDo.tsx";
import { useFilter } from "./use-filter.ts";
import { useTotals } from "./use-totals.ts";

export default function ToDoPage(): ReactNode {
  const organisationId = useChosenOrganisationId();
  const filter = useFilter();
  const live = useTotals(organisationId);
  const exporter = Boolean(live.data?.kinds.length) && (
    <ExportMenu
      size="sm"
      choices={SHEET_CHOICES}
      save={(format) =>
        download(toDoExportPath(organisationId, filter, format), toDoExportName(format))
      }
    />
  );
  return (
    <>
      <PageHeader
        title="To do"
        description="Returned questions, findings, roadmap steps and training, worst and soonest first."
        actions={exporter}
      />
      <Loaded result={live}>
        {(totals) =>
          totals.kinds.length === 0 ? (
            <NothingToDo organisationId={organisationId} />
          ) : (
            <>
              <Tiles totals={totals} />
              <Panel flush>
                <KindCounts totals={totals} />
                <Filters totals={totals} />
                <ItemList key={organisationId} organisationId={organisationId} live={live} />
              </Panel>
            </>
          )
        }
      </Loaded>
    </>
  );
}
