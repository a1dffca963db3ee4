// The least that any import must do: parse the file as a stream, and COPY its rows.
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { SaxesParser } from "saxes";
import { SEVERITIES } from "#domain/findings";
import { sqlOne } from "../../tests/support/database.ts";
import { product } from "../../tests/support/product.ts";

const COPY = `copy finding (
  id, project_id, organisation_id, vulnerability_id, source, asset, host, check_id, port, protocol,
  title, category, severity, priority, cves, cvss3_score, cvss3_vector, fix_released_on, evidence,
  first_seen_at, last_seen_at
) from stdin`;

const NULL = "\\N";

/** The rows all name one description, so the baseline is spared storing those. */
const ADD_VULNERABILITY = `
  insert into vulnerability (id, project_id, organisation_id, source, check_id, title, fix_id, described_at)
  select gen_random_uuid(), id, organisation_id, 'nessus', '', '', gen_random_uuid(), now()
  from project where id = $1
  returning concat_ws(e'\\t', project_id, organisation_id, id) as owner`;

async function* rowsOf(chunks: AsyncIterable<string>, owner: string): AsyncGenerator<string> {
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
      [randomUUID(), owner, "nessus", host, host, item.pluginID, item.port, item.protocol],
      [item.pluginName, item.pluginFamily, SEVERITIES[rank], rank + 1, JSON.stringify(cves)],
      [fields.cvss3_base_score, fields.cvss3_vector, fields.patch_publication_date],
      [fields.plugin_output?.replaceAll("\n", "\\n"), "now", "now"],
    ];
    rows += `${row
      .flat()
      .map((value) => value ?? NULL)
      .join("\t")}\n`;
  });
  for await (const chunk of chunks) {
    parser.write(chunk);
    yield rows;
    rows = "";
  }
  parser.close();
}

/** Seconds to copy a report's rows into a project, with the parsing and the copying at once. */
export async function timeBareImport(
  projectId: number,
  file: string,
  findings: number,
): Promise<number> {
  const { owner } = await sqlOne<{ owner: string }>(ADD_VULNERABILITY, [projectId]);
  const client = new pg.Client(product().databaseUrl);
  await client.connect();
  try {
    const start = performance.now();
    const copy = client.query(copyFrom(COPY));
    await pipeline(rowsOf(createReadStream(file, "utf8"), owner), copy);
    if (copy.rowCount !== findings) throw new Error(`The baseline stored ${copy.rowCount} rows`);
    return (performance.now() - start) / 1000;
  } finally {
    await client.end();
  }
}
