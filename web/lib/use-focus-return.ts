import { useEffect, useState } from "react";

/** A menu's items go when it closes, so its button stands for them. */
function findOpener(): Element | null {
  const focused = document.activeElement;
  const buttonId = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  return buttonId ? document.getElementById(buttonId) : focused;
}

/** Tries each place in turn, since the opener may have been removed or disabled meanwhile. */
function restoreFocus(opener: Element | null): void {
  const layerBeneath = [...document.querySelectorAll("[role=dialog]")].at(-1);
  for (const place of [opener, layerBeneath, document.querySelector("main")]) {
    if (document.activeElement !== document.body) return;
    if (place instanceof HTMLElement) place.focus({ preventScroll: true });
  }
}

/** Mantine returns the focus when a layer closes, but not when it is removed while open. */
export function useFocusReturn(): void {
  const [opener] = useState(findOpener);
  useEffect(() => () => restoreFocus(opener), [opener]);
}
