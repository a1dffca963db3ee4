import { Loader, Text, TextInput } from "@mantine/core";
import { Search as SearchIcon } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { useNavigate } from "react-router-dom";
import { countOf, listOf } from "#domain/common";
import { messageOf } from "#web/lib/errors.ts";
import { useSession } from "#web/lib/session.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { type Match, sourcesFor } from "./find.ts";
import classes from "./search.module.css";
import { type Search, useSearch } from "./use-search.ts";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function describe({ found, error, isPending }: Search, text: string, count: number): string {
  if (!text) return "Type a name, or part of one.";
  if (isPending) return "Searching…";
  if (error) return `The search failed. ${messageOf(error)}`;
  if (count === 0) return `Nothing matches “${text}”.`;
  return found.some(({ hasMore }) => hasMore)
    ? `The first ${count} results. Type more to narrow them.`
    : `${countOf(count, "result")}. Use the arrow keys, then Enter.`;
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

export default function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const listId = useId();
  const [typed, setTyped] = useState("");
  const [position, setPosition] = useState(0);
  const text = typed.trim();
  const search = useSearch(text);
  const matches = search.found.flatMap((group) => group.matches);
  const active = matches[position];
  const idOf = (match: Match): string => `${listId}-${matches.indexOf(match)}`;
  const subjects = sourcesFor(useSession()).map(({ heading }) => heading.toLowerCase());
  const title = `Search ${listOf(subjects)}`;

  function open({ path }: Match): void {
    onClose();
    void navigate(path);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!active || event.nativeEvent.isComposing) return;
    // While a search is pending, the list is for what was typed before.
    if (event.key === "Enter" && !search.isPending) open(active);
    else if (step) setPosition((position + step + matches.length) % matches.length);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog centered={false} size="lg" title={title} onClose={onClose}>
      <TextInput
        data-autofocus
        role="combobox"
        aria-label={title}
        aria-autocomplete="list"
        aria-expanded={matches.length > 0}
        aria-controls={listId}
        aria-activedescendant={active && idOf(active)}
        autoComplete="off"
        maxLength={200}
        size="md"
        leftSection={<SearchIcon size={18} aria-hidden />}
        rightSection={search.isPending && <Loader size="xs" aria-hidden />}
        value={typed}
        onChange={({ currentTarget: { value } }) => {
          setTyped(value);
          setPosition(0);
        }}
        onKeyDown={onKeyDown}
      />
      <Text role="status" size="sm" c="dimmed" mt="xs">
        {describe(search, text, matches.length)}
      </Text>
      <div id={listId} role="listbox" aria-label="Results" hidden={matches.length === 0}>
        {search.found.map(({ heading, matches: options }) => (
          <div key={heading} role="group" aria-label={heading}>
            <div className={classes.heading} aria-hidden>
              {heading}
            </div>
            {options.map((match) => (
              <div
                key={match.path}
                id={idOf(match)}
                ref={match === active ? reveal : undefined}
                role="option"
                aria-selected={match === active}
                className={classes.option}
                onClick={() => open(match)}
              >
                <b>{match.title}</b> <span>{match.detail}</span>
              </div>
            ))}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
