import { Button, Skeleton, Stack, Text } from "@mantine/core";
import { CloudOff } from "lucide-react";
import type { ReactNode } from "react";
import { CombinedError } from "urql";
import { messageOf } from "#web/lib/errors.ts";
import type { Loadable } from "#web/lib/use-live.ts";
import { EmptyState } from "./EmptyState.tsx";

export function LoadFailure({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  return (
    <div role="alert">
      <EmptyState
        icon={CloudOff}
        title="This did not load"
        action={
          <Button variant="default" onClick={retry}>
            Try again
          </Button>
        }
      >
        {messageOf(error)}
        {error instanceof CombinedError && (
          <Text component="span" display="block" size="xs" mt={4}>
            {error.message}
          </Text>
        )}
      </EmptyState>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" p="lg" gap="sm">
      <Skeleton h={22} w="40%" />
      <Skeleton h={14} />
      <Skeleton h={14} />
      <Skeleton h={14} w="70%" />
    </Stack>
  );
}

interface Props<Data> {
  result: Loadable<Data>;
  children: (data: Data) => ReactNode;
}

/** Gives every read its loading and error states, so that a failure never looks like no rows. */
export function Loaded<Data>({ result: { data, error, retry }, children }: Props<Data>): ReactNode {
  if (data) return children(data);
  return error ? <LoadFailure error={error} retry={retry} /> : <Loading />;
}
