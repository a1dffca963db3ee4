import { errorSummary, fieldLabel, invalidity } from "./form-parts.ts";
import { html } from "./html.ts";
import { layout } from "./layout.ts";

export interface SignInForm {
  email: string;
  errors: { email?: string; password?: string; attempt?: string };
}

export function signInPage(firmName: string, { email, errors }: SignInForm): string {
  const hasErrors = Object.values(errors).some(Boolean);
  const content = html`<h1>Sign in</h1>
    <p class="lead">Use the account that your organisation gave you.</p>
    ${hasErrors && errorSummary(errors)}
    <form method="post" novalidate>
      <div class="field">
        ${fieldLabel("email", "Email address", errors.email)}
        <input
          id="email"
          name="email"
          type="email"
          value="${email}"
          autocomplete="username"
          autocapitalize="none"
          spellcheck="false"
          required
          ${invalidity("email", errors.email)}
          ${!hasErrors && html`autofocus`}
        />
      </div>
      <div class="field">
        ${fieldLabel("password", "Password", errors.password)}
        <div class="revealable">
          <input
            id="password"
            name="password"
            type="password"
            autocomplete="current-password"
            autocapitalize="none"
            spellcheck="false"
            required
            ${invalidity("password", errors.password)}
          />
          <button id="reveal" type="button" aria-controls="password" hidden>Show</button>
        </div>
      </div>
      <button class="primary" type="submit">Sign in</button>
    </form>
    <p class="aside"><a href="/forgot-password">Forgot password?</a></p>`;
  return layout(firmName, hasErrors ? "Error: Sign in" : "Sign in", content);
}
