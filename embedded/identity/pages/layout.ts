import { RESOURCES_PATH } from "../realm.ts";
import { html, type Markup } from "./html.ts";

export function layout(firmName: string, title: string, content: Markup): string {
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} – ${firmName}</title>
        <link rel="icon" href="${RESOURCES_PATH}/logo.svg" />
        <link rel="stylesheet" href="${RESOURCES_PATH}/page.css" />
        <script type="module" src="${RESOURCES_PATH}/page.js"></script>
      </head>
      <body>
        <header>
          <a class="brand" href="/">
            <img src="${RESOURCES_PATH}/logo.svg" alt="" width="36" height="36" />
            ${firmName}
          </a>
        </header>
        <main>${content}</main>
        <footer>
          <a href="/privacy-policy">Privacy policy</a>
          <a href="/cookie-policy">Cookie policy</a>
          <a href="/user-agreement">User agreement</a>
        </footer>
      </body>
    </html>`.markup;
}
