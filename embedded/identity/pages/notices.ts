import { errors } from "oidc-provider";
import { html } from "./html.ts";
import { layout } from "./layout.ts";

const PROBLEMS = {
  expired: {
    title: "This sign-in page has expired",
    advice:
      "It was left open too long, has already been used, or your browser is blocking cookies.",
  },
  invalid: {
    title: "This sign-in link does not work",
    advice: "It is incomplete, or did not come from this portal.",
  },
  busy: {
    title: "Too many requests",
    advice: "Your network has made too many sign-in requests. Wait a minute, then try again.",
  },
  unexpected: {
    title: "Something went wrong",
    advice: "We could not sign you in because of a fault on our side. Try again in a moment.",
  },
};

export type Problem = keyof typeof PROBLEMS;

export function problemOf(error: Error & { statusCode?: number }): Problem {
  if (error instanceof errors.SessionNotFound) return "expired";
  if (error.statusCode === 429) return "busy";
  return error.statusCode && error.statusCode < 500 ? "invalid" : "unexpected";
}

export function problemPage(firmName: string, problem: Problem): string {
  const { title, advice } = PROBLEMS[problem];
  const content = html`<h1>${title}</h1>
    <p class="lead">${advice}</p>
    <a class="primary" href="/">Start again</a>`;
  return layout(firmName, title, content);
}

/** `form` is oidc-provider's own markup. A confirmed sign-out submits itself. */
export function signOutPage(firmName: string, form: string, isConfirmed: boolean): string {
  const content = html`<h1>${isConfirmed ? "Signing you out" : "Do you want to sign out?"}</h1>
    <p class="lead">You will need your password to come back.</p>
    ${{ markup: form }}
    <input type="hidden" name="logout" value="yes" form="op.logoutForm" />
    <button class="primary" form="op.logoutForm" ${isConfirmed && html`data-press-on-load`}>
      Sign out
    </button>`;
  return layout(firmName, "Sign out", content);
}
