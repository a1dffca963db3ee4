// Session storage outlasts a reload and a trip to the sign-in page, but not the tab.

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") as Value | null;
  } catch (error) {
    console.error(`Could not read ${key}`, error);
    return null;
  }
}

/** Remembering is a convenience, so a full or forbidden store does not stop the caller. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    console.error(`Could not keep ${key}`, error);
  }
}
