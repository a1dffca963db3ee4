import type { FocusEvent, ReactNode } from "react";
import { Link } from "react-router-dom";
import classes from "./TabLinks.module.css";

interface Props {
  label: string;
  tabs: { label: string; to: string }[];
  /** The label of the tab that is showing. */
  current: string;
  /** For a row under another row of tabs, which it must not be taken for. */
  isNested?: boolean;
}

/** On a phone the strip scrolls, and the tab that is showing may start out of sight. */
function reveal(tab: HTMLElement | null): void {
  tab?.parentElement?.scrollTo({ left: tab.offsetLeft - tab.parentElement.clientWidth / 2 });
}

/** A browser leaves a tab that is partly in sight where it is. Under a pointer it must not move. */
function revealFocused({ target }: FocusEvent<HTMLElement>): void {
  if (target.matches(":focus-visible"))
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Looks like tabs, but each is a link to an address of its own. */
export function TabLinks({ label, tabs, current, isNested }: Props): ReactNode {
  return (
    <nav
      aria-label={label}
      className={isNested ? classes.pills : classes.tabs}
      onFocus={revealFocused}
    >
      {tabs.map((tab) => {
        const marked = { "aria-current": "page", ref: reveal } as const;
        return (
          <Link key={tab.label} to={tab.to} {...(tab.label === current && marked)}>
            {tab.label}
          </Link>
        );
      })}
    </nav>
  );
}
