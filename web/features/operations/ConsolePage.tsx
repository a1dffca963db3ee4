import "graphiql/style.css";
import { GraphiQL } from "graphiql";
import type { ReactNode } from "react";
import { createSocket } from "#web/lib/socket.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { consoleFetcher } from "./console-fetcher.ts";
import classes from "./console.module.css";

// The socket opens with the first subscription, and closes after the last.
const fetcher = consoleFetcher(createSocket());

const EXAMPLE = `query RecentProjects {
  project(order_by: { id: desc }, limit: 5) {
    name
    stage_id
    organisation {
      name
    }
  }
}
`;

/** GraphiQL names each editor's section, but not the field inside it, which it adds later. */
function labelEditors(root: HTMLElement | null): (() => void) | undefined {
  if (!root) return undefined;
  const observer = new MutationObserver(() => {
    for (const field of root.querySelectorAll("textarea:not([aria-label])")) {
      field.ariaLabel = field.closest("[aria-label]")?.ariaLabel ?? "Editor";
    }
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
}

export default function ConsolePage(): ReactNode {
  return (
    <Panel
      flush
      title="GraphQL console"
      description="Runs on live data with your own permissions. Changes are recorded in your name."
    >
      <div ref={labelEditors} className={classes.console}>
        <GraphiQL
          fetcher={fetcher}
          defaultQuery={EXAMPLE}
          forcedTheme="light"
          isHeadersEditorEnabled={false}
          showPersistHeadersSettings={false}
          // Its history and results can hold clients' data, and signing out clears this store.
          storage={sessionStorage}
        >
          <GraphiQL.Logo> </GraphiQL.Logo>
        </GraphiQL>
      </div>
    </Panel>
  );
}
