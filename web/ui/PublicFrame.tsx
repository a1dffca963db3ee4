import { Anchor, Container, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Logo } from "./Logo.tsx";

const LEGAL_PAGES = {
  "/privacy-policy": "Privacy",
  "/cookie-policy": "Cookies",
  "/user-agreement": "User agreement",
};

export function LegalLinks(): ReactNode {
  return (
    <Group component="footer" gap="4px 16px">
      {Object.entries(LEGAL_PAGES).map(([to, label]) => (
        <Anchor key={to} component={Link} to={to} size="xs" c="dimmed" py={4}>
          {label}
        </Anchor>
      ))}
    </Group>
  );
}

/** The surround of a page that needs no sign-in. */
export function PublicFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Container size={760} py="xl">
      <Stack gap="xl">
        <header>
          <Anchor component={Link} to="/" underline="never" display="inline-block">
            <Logo />
          </Anchor>
        </header>
        <Stack component="main" gap="lg">
          {children}
        </Stack>
        <LegalLinks />
      </Stack>
    </Container>
  );
}
