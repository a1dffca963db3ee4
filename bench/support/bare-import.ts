// The least that any import must do: parse the file as a stream, and COPY its rows.
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { SaxesParser } from "saxes";
import { SEVERITIES } from "#domain/findings";

const COPY = `copy private.bare_finding (
  id, project_id, organisation_id, vulnerability_id, source, asset, host, check_id, port, protocol,
  title, category, severity, priority, cves, cvss3_score, cvss3_vector, fix_released_on, evidence,
  first_seen_at, last_seen_at
) from stdin`;

const NULL = "\\N";
const AN_ID = randomUUID();

async function* rowsOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const parser = new SaxesParser();
  let [host, text, rows] = ["", "", ""];
  let fields: Record<string, string> = {};
  let cves: string[] = [];
  parser.on("text", (more) => (text += more));
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "ReportHost") host = attributes.name ?? "";
    if (name === "ReportItem") [fields, cves] = [{}, []];
    text = "";
  });
  parser.on("closetag", ({ name, attributes: item }) => {
    if (name === "cve") cves.push(text);
    fields[name] = text;
    if (name !== "ReportItem") return;
    const rank = 4 - Number(item.severity);
    const row = [
      [randomUUID(), 1, AN_ID, AN_ID, "nessus", host, host, item.pluginID, item.port, item.protocol],
      [item.pluginName, item.pluginFamily, SEVERITIES[rank], rank + 1, JSON.stringify(cves)],
      [fields.cvss3_base_score, fields.cvss3_vector, fields.patch_publication_date],
      [fields.plugin_output?.replaceAll("\n", "\\n"), "now", "now"],
    ];
    rows += `${row.flat().map((value) => value ?? NULL).join("\t")}\n`;
  });
  for await (const chunk of chunks) {
    parser.write(chunk);
    yield rows;
    rows = "";
  }
  parser.close();
}

/** Seconds, into an empty table with the columns and indexes of `finding`. */
export async function timeBareImport(url: string, file: string, findings: number): Promise<number> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query("create table private.bare_finding (like finding including all)");
    const start = performance.now();
    const copy = client.query(copyFrom(COPY));
    await pipeline(createReadStream(file, "utf8"), rowsOf, copy);
    const seconds = (performance.now() - start) / 1000;
    if (copy.rowCount !== findings) throw new Error(`The baseline stored ${copy.rowCount} rows`);
    await client.query("drop table private.bare_finding");
    return seconds;
  } finally {
    await client.end();
  }
}
