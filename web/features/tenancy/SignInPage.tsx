import { Anchor, Group, Stack, Text, Title } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { BadgeCheck, ListChecks, MessagesSquare } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, Navigate } from "react-router-dom";
import { authStatus, signIn } from "#web/lib/auth.ts";
import { UNREACHABLE } from "#web/lib/errors.ts";
import { useObservable } from "#web/lib/observable.ts";
import { usePublic } from "#web/lib/use-public.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { FailureScreen } from "#web/ui/FailureScreen.tsx";
import { LoadingScreen } from "#web/ui/LoadingScreen.tsx";
import { Logo } from "#web/ui/Logo.tsx";
import { usePageTitle } from "#web/ui/PageHeader.tsx";
import { LegalLinks } from "#web/ui/PublicFrame.tsx";
import classes from "./SignInPage.module.css";

const STEPS = [
  {
    icon: ListChecks,
    title: "Answer together",
    text: "Work through the questions with your colleagues. Everything saves as you type.",
  },
  {
    icon: MessagesSquare,
    title: "Follow the marking",
    text: "See your auditor's progress as it happens, and answer only what comes back.",
  },
  {
    icon: BadgeCheck,
    title: "Show the result",
    text: "Share a link on which anyone can check your certificate's standing.",
  },
];

function OtherWaysIn(): ReactNode {
  const { data } = usePublic<{ isOpen: boolean }>("/api/sign-ups");
  return (
    <Group gap="4px 24px">
      <Anchor component={Link} to="/forgot-password" size="sm">
        Forgot password?
      </Anchor>
      {data?.isOpen && (
        <Anchor component={Link} to="/sign-up" size="sm">
          Create an account
        </Anchor>
      )}
    </Group>
  );
}

export default function SignInPage(): ReactNode {
  usePageTitle("Sign in");
  const status = useObservable(authStatus);
  const [isLeaving, setLeaving] = useState(false);
  // Back from the provider's page can restore this one just as it was left.
  useWindowEvent("pageshow", () => setLeaving(false));

  if (status === "loading") return <LoadingScreen />;
  if (status === "unreachable") return <FailureScreen error={new Error(UNREACHABLE)} />;
  if (status === "authenticated") return <Navigate to="/home" replace />;
  const leave = (): void => {
    setLeaving(true);
    void signIn();
  };
  return (
    <div className={classes.page}>
      <div className={classes.entry}>
        <header>
          <Logo size={36} />
        </header>
        <Stack component="main" maw={440} mx="auto" gap="lg">
          <Title order={1} fz={{ base: 32, sm: 40 }} lh={1.15}>
            Your security work, in one place
          </Title>
          <Text c="dimmed" size="lg">
            Get Cyber Essentials certified with your IT partner and your auditor beside you.
          </Text>
          <BusyButton size="lg" w="fit-content" loading={isLeaving} onClick={leave}>
            Sign in to the product
          </BusyButton>
          <OtherWaysIn />
        </Stack>
        <LegalLinks />
      </div>
      <aside className={classes.steps} aria-label="How it works">
        {STEPS.map(({ icon: Icon, title, text }) => (
          <Group key={title} wrap="nowrap" align="flex-start">
            <span className={classes.icon}>
              <Icon size={22} aria-hidden />
            </span>
            <div>
              <Text fw={650} size="lg">
                {title}
              </Text>
              <Text opacity={0.85}>{text}</Text>
            </div>
          </Group>
        ))}
      </aside>
    </div>
  );
}
