import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import {
  NESSUS_END,
  NESSUS_START,
  type NessusItem,
  nessusHost,
} from "../../tests/support/nessus.ts";

const ITEMS_PER_HOST = 100;
const PLUGINS = 2000;
const SEVERITIES = [0, 0, 0, 0, 1, 2, 2, 2, 3, 4];
const PROSE =
  "The remote service is older than the vendor's newest release &amp; has a known flaw. ";

function itemOf(host: number, index: number): NessusItem {
  const plugin = (host * 37 + index * 19) % PLUGINS;
  const severity = SEVERITIES[plugin % SEVERITIES.length] ?? 0;
  const rated = `<cvss3_base_score>${severity * 2 + 1}.5</cvss3_base_score>
<cvss3_vector>CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N</cvss3_vector>
<patch_publication_date>2025/0${(plugin % 9) + 1}/15</patch_publication_date>`;
  return {
    plugin: 10_000 + plugin,
    severity,
    port: 1000 + index,
    cves: severity > 1 ? [`CVE-2025-${10_000 + plugin}`, `CVE-2024-${10_000 + plugin}`] : [],
    more: `${severity > 0 ? rated : ""}<synopsis>${PROSE}</synopsis>
<description>${PROSE.repeat(7)}</description><see_also>https://vendor.example/${plugin}</see_also>
<plugin_type>remote</plugin_type><plugin_publication_date>2024/01/02</plugin_publication_date>
<plugin_output>Path: /opt/service-${plugin}/bin\nInstalled version: 1.${host}.${index}
Fixed version: 2.0.${plugin}</plugin_output>`,
  };
}

/** Writes a report of about 1.4 kB a finding, which is what real ones take. */
export async function writeNessusFile(file: string, findings: number, at: Date): Promise<void> {
  function* parts(): Generator<string> {
    yield NESSUS_START;
    for (let host = 0; host < findings / ITEMS_PER_HOST; host += 1) {
      const items = Array.from({ length: ITEMS_PER_HOST }, (_, index) => itemOf(host, index));
      yield nessusHost(`10.0.${host >> 8}.${host & 255}`, at, items);
    }
    yield NESSUS_END;
  }
  await pipeline(parts, createWriteStream(file));
}
