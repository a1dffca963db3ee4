import { errorSummary, fieldLabel, invalidity } from "./form-parts.ts";
import { html } from "./html.ts";
import { layout } from "./layout.ts";

const TITLE = "Enter your code";

export function codePage(firmName: string, error?: string): string {
  const content = html`<h1>${TITLE}</h1>
    <p class="lead">Open your authenticator app, and type the 6 digits that it shows.</p>
    ${error !== undefined && errorSummary({ code: error })}
    <form method="post" novalidate>
      <div class="field">
        ${fieldLabel("code", "One-time code", error)}
        <input
          id="code"
          name="code"
          inputmode="numeric"
          autocomplete="one-time-code"
          required
          ${invalidity("code", error) ?? html`autofocus`}
        />
      </div>
      <button class="primary" type="submit">Sign in</button>
    </form>
    <p class="aside">Lost your phone? Ask your account manager to reset two-step sign-in.</p>`;
  return layout(firmName, error ? `Error: ${TITLE}` : TITLE, content);
}
