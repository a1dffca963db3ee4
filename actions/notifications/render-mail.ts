import type { Brand } from "#domain/branding";

export interface MailContent {
  toName: string;
  subject: string;
  body: string;
  linkLabel: string;
  linkUrl: string;
}

const FONT = "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif";
const SMALL_PRINT = "margin:0;font-size:13px;color:#5c636a";

/** For a header, where a line break would begin another. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ");
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function masthead({ name, logoUrl }: Brand, publicUrl: string): string {
  if (!logoUrl) return `<strong style="font-size:20px">${escape(name)}</strong>`;
  return `<img src="${escape(publicUrl + logoUrl)}" alt="${escape(name)}" height="40"
    style="display:block;max-width:240px;object-fit:contain;font-size:20px;font-weight:bold">`;
}

/** Tables and inline styles, because mail programs honour little else. */
function asHtml(mail: MailContent, brand: Brand, publicUrl: string): string {
  const link = escape(mail.linkUrl);
  return `<!doctype html>
<html lang="en-GB">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${escape(mail.subject)}</title>
</head>
<body style="margin:0;padding:24px 12px;background:${brand.accent}">
  <table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0"
    style="max-width:560px;table-layout:fixed;background:#ffffff;border-radius:8px;
    border-top:4px solid ${brand.primary};color:#1c1b22;font-size:16px;line-height:1.5;
    word-wrap:break-word;${FONT}">
    <tr><td style="padding:28px 28px 0">${masthead(brand, publicUrl)}</td></tr>
    <tr><td style="padding:24px 28px 28px">
      <h1 style="margin:0 0 16px;font-size:22px;line-height:1.3">${escape(mail.subject)}</h1>
      <p style="margin:0 0 12px">Hello ${escape(mail.toName)},</p>
      <p style="margin:0">${escape(mail.body).replace(/\r?\n/g, "<br>")}</p>
      <p style="margin:24px 0">
        <a href="${link}" style="display:inline-block;padding:10px 20px;border-radius:8px;
          background:${brand.primary};color:${brand.buttonText};font-weight:bold;
          text-decoration:none">${escape(mail.linkLabel)}</a>
      </p>
      <p style="${SMALL_PRINT}">Or paste this address into your browser:<br>${link}</p>
    </td></tr>
  </table>
</body>
</html>
`;
}

export function renderMail(
  mail: MailContent,
  brand: Brand,
  publicUrl: string,
): { text: string; html: string } {
  const paragraphs = [`Hello ${mail.toName},`, mail.body, `${mail.linkLabel}:\n${mail.linkUrl}`];
  return {
    text: `${[...paragraphs, brand.name].join("\n\n")}\n`,
    html: asHtml(mail, brand, publicUrl),
  };
}
