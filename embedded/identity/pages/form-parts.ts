import { html, type Markup } from "./html.ts";

/** `attempt` is about the form as a whole. Any other key is the id of a field. */
export function errorSummary({ attempt, ...fields }: Record<string, string | undefined>): Markup {
  const links = Object.entries(fields).flatMap(([id, message]) =>
    message ? html`<li><a href="#${id}">${message}</a></li>` : [],
  );
  return html`<div class="summary" role="alert" tabindex="-1" autofocus>
    <h2>There is a problem</h2>
    <ul>
      ${links} ${attempt && html`<li>${attempt}</li>`}
    </ul>
  </div>`;
}

export function fieldLabel(id: string, label: string, error: string | undefined): Markup {
  return html`<label for="${id}">${label}</label>
    ${error && html`<p class="error" id="${id}-error">${error}</p>`}`;
}

export function invalidity(id: string, error: string | undefined): Markup | undefined {
  return error ? html`aria-invalid="true" aria-describedby="${id}-error"` : undefined;
}
