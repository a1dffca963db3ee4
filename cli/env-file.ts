import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./paths.ts";
import { isLoopback } from "./settings.ts";

const TEMPLATE = path.join(ROOT, "deploy/.env.example");
const LONGEST_NAME = 80;

export interface EnvChoices {
  url: string;
  firmName: string;
  /** Keys to keep. Any other secret is new. */
  keys?: Record<string, string>;
}

function addressSettings(text: string): Record<string, string> {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isOrigin = url && /^https?:\/\/[a-z\d.-]+(:\d+)?\/$/.test(url.href) && url.port !== "0";
  if (!isOrigin) {
    throw new Error("The address must be a host with no path, as in https://portal.example.");
  }
  const isLocal = isLoopback(url.hostname);
  if (url.protocol === "http:" && !isLocal) {
    throw new Error(
      "The address must be https: browsers allow sign-in over http only on loopback.",
    );
  }
  return {
    PUBLIC_URL: url.origin,
    LISTEN_ADDRESS: isLocal ? "127.0.0.1" : "0.0.0.0",
    PUBLIC_PORT: url.port || (url.protocol === "https:" ? "443" : "80"),
    // A trial on loopback takes any free port, since 80 is often in use.
    REDIRECT_PORT: isLocal ? "0" : "80",
  };
}

function checkedName(firmName: string): string {
  const name = firmName.trim();
  // Keycloak puts it into the realm's JSON as it is, and expands what follows a dollar sign.
  if (!name || name.length > LONGEST_NAME || /["\\$\p{Cc}]/u.test(name)) {
    throw new Error(
      `The firm's name must be one line of 1 to ${LONGEST_NAME} characters, without ", \\ or $.`,
    );
  }
  return name;
}

/** A value as Compose reads it back. */
function quoted(value: string): string {
  return /^[\w.:/-]+$/.test(value) ? value : `"${value.replace(/["\\$]/g, "\\$&")}"`;
}

/** The template, filled in. A blank that no choice fills is a secret, in hex so that it suits a URL. */
export function envFileText({ url, firmName, keys }: EnvChoices): string {
  const chosen: Record<string, string> = {
    ...addressSettings(url),
    FIRM_NAME: checkedName(firmName),
    ...keys,
  };
  return readFileSync(TEMPLATE, "utf8").replace(/^(\w+)=$/gm, (_line, name: string) => {
    return `${name}=${quoted(chosen[name] ?? randomBytes(32).toString("hex"))}`;
  });
}
