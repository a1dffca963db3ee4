import { Box, Button, VisuallyHidden } from "@mantine/core";
import { dequal } from "dequal";
import { type ReactNode, useState } from "react";
import type { Loadable } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import classes from "./list.module.css";

interface Props<Data> {
  result: Loadable<Data>;
  hasRows: (data: Data) => boolean;
  children: (data: Data) => ReactNode;
}

/** Like `Loaded`, but the last rows stay, dimmed, until the next arrive. So the focus stays too. */
export function LoadedList<Data>({ result, hasRows, children }: Props<Data>): ReactNode {
  const { data, error, retry } = result;
  const [last, setLast] = useState(data);
  if (data && !dequal(data, last)) setLast(data);
  const isBetween = !data && !error && last !== undefined && hasRows(last);
  return (
    <>
      {isBetween && <VisuallyHidden role="status" aria-label="Loading" />}
      {data && error && (
        <Box px="lg" pb="md">
          <Notice colour="orange" role="alert">
            This list could not be refreshed, so it may be out of date.{" "}
            <Button variant="default" size="compact-sm" onClick={retry}>
              Try again
            </Button>
          </Notice>
        </Box>
      )}
      <div className={classes.results} aria-busy={isBetween}>
        <Loaded result={isBetween ? { ...result, data: last } : result}>{children}</Loaded>
      </div>
    </>
  );
}
