import { Anchor, Button, Group, Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Panel } from "#web/ui/Panel.tsx";
import { type CookieChoice, useCookieChoice } from "./cookie-choice.ts";
import classes from "./platform.module.css";

/** Both look alike, so that refusing is as easy as agreeing. */
function ChoiceButtons(): ReactNode {
  const [choice, choose] = useCookieChoice();
  const option = (value: CookieChoice, label: string): ReactNode =>
    choice !== value && (
      <Button variant="default" onClick={() => choose(value)}>
        {label}
      </Button>
    );
  return (
    <Group gap="xs">
      {option("accepted", "Accept optional cookies")}
      {option("rejected", "Reject optional cookies")}
    </Group>
  );
}

export function CookieBanner(): ReactNode {
  return (
    <Paper
      component="section"
      aria-label="Cookie choice"
      className={classes.cookieBanner}
      withBorder
      shadow="lg"
      p="lg"
    >
      <Text size="sm" mb="sm">
        We would like to use optional cookies to see how the portal is used and to guide you round
        it. You can change your mind in the{" "}
        <Anchor component={Link} to="/cookie-policy" underline="always" inherit>
          cookie policy
        </Anchor>
        .
      </Text>
      <ChoiceButtons />
    </Paper>
  );
}

const STANDING: Record<CookieChoice, string> = {
  accepted: "You have accepted optional cookies in this browser.",
  rejected: "You have rejected optional cookies in this browser.",
  unasked: "Optional cookies stay off until you accept them.",
};

export function CookieSettings(): ReactNode {
  const [choice] = useCookieChoice();
  return (
    <Panel title="Your choice" description={<span role="status">{STANDING[choice]}</span>}>
      <ChoiceButtons />
    </Panel>
  );
}
