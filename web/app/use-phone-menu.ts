import { useWindowEvent } from "@mantine/hooks";
import { type RefObject, useState } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "react-router-dom";

interface PhoneMenu {
  isOpen: boolean;
  toggle: () => void;
  /** Closes it, and moves the focus to the page. */
  leave: () => void;
}

type Place = RefObject<HTMLElement | null>;

/** The navigation covers a narrow page, so it closes on Escape and on any move to another page. */
export function usePhoneMenu(button: Place, page: Place): PhoneMenu {
  const { pathname } = useLocation();
  const [openOn, setOpenOn] = useState<string>();
  const isOpen = openOn === pathname;
  // Or Back would open it again.
  if (openOn && !isOpen) setOpenOn(undefined);

  function close(next: Place): void {
    if (!isOpen) return;
    // The page cannot take the focus until it is shown again.
    flushSync(() => setOpenOn(undefined));
    next.current?.focus({ preventScroll: true });
  }

  useWindowEvent("keydown", ({ key, target }) => {
    const isForLayer = target instanceof Element && target.closest("[role=dialog], [role=menu]");
    if (key === "Escape" && !isForLayer) close(button);
  });
  return {
    isOpen,
    toggle: () => setOpenOn(isOpen ? undefined : pathname),
    leave: () => close(page),
  };
}
