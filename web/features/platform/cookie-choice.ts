import { useLocalStorage } from "@mantine/hooks";
import { useEffect } from "react";

export type CookieChoice = "accepted" | "rejected" | "unasked";

/** Kept for this browser, and followed by its other tabs. */
export function useCookieChoice(): [CookieChoice, (choice: CookieChoice) => void] {
  const [choice, choose] = useLocalStorage<CookieChoice>({
    key: "cookie-choice",
    defaultValue: "unasked",
    getInitialValueInEffect: false,
  });
  useEffect(() => {
    // Only a reload stops a script that is already running.
    if (choice !== "accepted" && document.querySelector("script[data-optional]")) location.reload();
  }, [choice]);
  return [choice, choose];
}
