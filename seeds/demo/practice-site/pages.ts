import type { RequestListener } from "node:http";

// Nothing here is real: there is no database, and nothing that a visitor sends is shown or kept.

const LINKS = `<p><a href="/">Home</a> · <a href="/depots">Depots</a> ·
  <a href="/track?parcel=1042">Track a parcel</a></p>`;

const DATABASE_ERROR =
  "You have an error in your SQL syntax; check the manual that corresponds to your MySQL server " +
  "version for the right syntax to use";

function contentOf({ pathname, searchParams }: URL): string | undefined {
  if (pathname === "/") return "This site has harmless weaknesses for the demo's scans to find.";
  if (pathname === "/depots") return "Our depots are in Westmoor and Eastfield.";
  if (pathname !== "/track") return undefined;
  return searchParams.get("parcel")?.includes("'") ? DATABASE_ERROR : "Your parcel is on its way.";
}

/** It sends no security headers, sets a careless cookie, and pretends that a quote breaks its SQL. */
export const servePage: RequestListener = ({ url = "/" }, response) => {
  const content = url.startsWith("/") ? contentOf(new URL(`http://practice${url}`)) : undefined;
  response.writeHead(content ? 200 : 404, {
    "content-type": "text/html; charset=utf-8",
    "set-cookie": "practice_visit=1; Path=/",
  });
  response.end(`<!doctype html><html lang="en"><title>Bramley Logistics practice site</title>
    <h1>Bramley Logistics practice site</h1><p>${content ?? "No such page."}</p>${LINKS}</html>`);
};
