import { useDisclosure, useWindowEvent } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, Suspense, lazy } from "react";
import classes from "./search.module.css";

const SearchDialog = lazy(() => import("./SearchDialog.tsx"));

/** Where a key already means something: in a text field, or in another dialog. */
const BUSY =
  "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable], [role=dialog]";

function asksForSearch({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (target instanceof Element && target.closest(BUSY)) return false;
  // By character and not by position, since some keyboards need Shift for a slash.
  return ctrlKey || metaKey ? key.toLowerCase() === "k" && !altKey : key === "/";
}

export function SearchButton(): ReactNode {
  const [isOpen, dialog] = useDisclosure();
  useWindowEvent("keydown", (event) => {
    if (!asksForSearch(event)) return;
    event.preventDefault();
    dialog.open();
  });
  return (
    <>
      <button
        type="button"
        className={classes.button}
        aria-label="Search"
        aria-haspopup="dialog"
        aria-keyshortcuts="/ Control+K Meta+K"
        onClick={dialog.open}
      >
        <Search size={18} aria-hidden />
        <span>Search</span>
        <kbd aria-hidden>/</kbd>
      </button>
      <Suspense>{isOpen && <SearchDialog onClose={dialog.close} />}</Suspense>
    </>
  );
}
