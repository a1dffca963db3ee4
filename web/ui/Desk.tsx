import { ActionIcon, Group, Kbd, Stack, Switch, Text } from "@mantine/core";
import { useLocalStorage, useWindowEvent } from "@mantine/hooks";
import { Keyboard, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import classes from "./Desk.module.css";
import { Dialog } from "./Dialog.tsx";
import { UserText } from "./UserText.tsx";

/** The bar that stays in view while an auditor works through a submission. */
export function DeskBar({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.bar}>{children}</div>;
}

/** Without `onClick` it is disabled. */
export function Tool(props: { label: string; icon: LucideIcon; onClick?: () => void }): ReactNode {
  const { label, icon: Icon, onClick } = props;
  return (
    <ActionIcon
      variant="default"
      size="lg"
      aria-label={label}
      title={label}
      disabled={!onClick}
      onClick={onClick}
    >
      <Icon size={18} aria-hidden />
    </ActionIcon>
  );
}

/** One setting for every desk, kept in this browser. */
export function useKeysAreOn(): [areOn: boolean, setOn: (areOn: boolean) => void] {
  const [areOn, setOn] = useLocalStorage({ key: "marking-keys", defaultValue: true });
  return [areOn, setOn];
}

const WHERE_KEYS_ARE_SILENT = 'textarea, select, input:not([type="checkbox"]), [role="menu"]';

function isForUs(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.closest(WHERE_KEYS_ARE_SILENT);
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  return !isTyping && !hasModifier && !document.querySelector('[role="dialog"]');
}

export type KeyHandlers = Map<string, () => void>;

interface ShortcutsProps {
  /** What each key does, in words. */
  help: Record<string, string>;
  /** Asked at each press, by lower-case key. */
  handlers: () => KeyHandlers;
}

/** Listens for single keys, and is the button that lists them and turns them off. */
export function Shortcuts({ help, handlers }: ShortcutsProps): ReactNode {
  const [areOn, setOn] = useKeysAreOn();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useWindowEvent("keydown", (event) => {
    if (!areOn || !isForUs(event)) return;
    const handler = event.key === "?" ? open : handlers().get(event.key.toLowerCase());
    if (!handler) return;
    // Or the letter would be typed into the field that it has just opened.
    event.preventDefault();
    handler();
  });
  return (
    <>
      <Tool label="Keyboard shortcuts" icon={Keyboard} onClick={open} />
      {isOpen && (
        <Dialog title="Keyboard shortcuts" onClose={() => setOpen(false)}>
          <Stack gap="xs">
            {Object.entries({ ...help, "?": "Show these keys" }).map(([key, effect]) => (
              <Group key={key} justify="space-between" wrap="nowrap">
                <Text size="sm">{effect}</Text>
                <Kbd>{key}</Kbd>
              </Group>
            ))}
            <Switch
              mt="md"
              label="Use single-key shortcuts"
              checked={areOn}
              onChange={(event) => setOn(event.currentTarget.checked)}
            />
          </Stack>
        </Dialog>
      )}
    </>
  );
}

/** What only the firm's staff read, beside the answer that it is about. */
export function Guidance({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={classes.guidance}>
      <Text size="xs" fw={650} c="dimmed" mb={4}>
        {title}
      </Text>
      <UserText fz={13}>{children}</UserText>
    </div>
  );
}
