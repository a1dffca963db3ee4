import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { renderSpreadsheet } from "../../../actions/common/spreadsheet.ts";
import { REPORTS, csv } from "../../../actions/scan-reports/test-reports.ts";
import { graphAlert, graphIncident } from "../../support/graph/payloads.ts";
import { png } from "../../support/images.ts";
import type { Target } from "./campaign.ts";

const TIME = "2026-03-02T09:00:00.000Z";
const JPEG = readFileSync(new URL("../../support/logo.jpg", import.meta.url));
/** Each workbook is read in a new thread. */
const WORKBOOK_SHARE = 0.06;

const json = (value: unknown): string => JSON.stringify(value);
const table = (...lines: string[]): string[][] => lines.map((line) => line.split("|"));

function workbook([headings = [], ...rows]: string[][]): Promise<Buffer> {
  const columns = headings.map((heading) => ({ heading, width: 20 }));
  return renderSpreadsheet([{ name: "List", columns, rows }]);
}

async function sheets(name: string, rows: string[][], more: Target["fixtures"] = []) {
  const plain = rows.map((cells) => `${cells.join(",")}\n`).join("");
  const asWorkbook = { name: `${name} as xlsx`, reader: name, share: WORKBOOK_SHARE };
  return [
    { name, fixtures: [plain, csv(rows, ";", "\r\n"), ...more] },
    { ...asWorkbook, fixtures: [await workbook(rows)] },
  ];
}

const DEVICES = table(
  "Device name|Operating system|OS version|Serial number|Qty|Type|Model|Last seen",
  "TILL-1|Windows 11 Pro 24H2|10.0.26100.1|5CG1234||Laptop|Latitude 5440|02/03/2026",
  "Design Mac|macOS|15.3|C02X||Desktop|iMac|2026-03-02 09:00",
  "Van phones|Android 15|||3|Phone|Pixel 8|",
  "Web|Ubuntu 24.04 LTS|||1|Server||",
);
const DEVICE = { deviceName: "TILL-1", operatingSystem: "Windows", osVersion: "10.0.26100.1" };
const DEVICE_ARCHIVE = zipSync(
  { "devices.csv": Buffer.from(csv(DEVICES)) },
  { mtime: new Date(2026, 0, 1) },
);

const CLIENTS = table(
  "Organisation name|Domain|Employees|Contact name|Email|Phone|Role|Postcode|Certificate number|" +
    "Level|Scope|Issue date|Expiry date",
  "Hill Farm|https://hill.example.test|12|Ann Hill|ann@hill.example.test|0117 496 0000|Customer|" +
    "BS1 4AB|CE-1|Cyber Essentials|Whole organisation|02/03/2026|01/03/2027",
);

const QUESTIONS = table(
  "Number|Category|Question|Guidance|Answer type|Choices|Shown when|Optional",
  "A1.1|Scope|Any servers?|Count **all** of them|Yes/No|||",
  "A1.2|Scope|Which kind?||Single choice|Own; Rented|A1.1 = yes|Yes",
);

const EXPLOITED = {
  cveID: "CVE-2099-0001",
  vulnerabilityName: "Old till",
  dateAdded: "2026-03-02",
  knownRansomwareCampaignUse: "Known",
  shortDescription: "It is old.",
};

const RELEASE = {
  ...{ id: "windows-11-24h2", name: "Windows 11", version: "11", release: "24H2", build: 26100 },
  ...{ editions: ["Pro"], support_ends: "2026-10-13", review: false, note: "Checked" },
};

const WAZUH = json({
  id: "1.2",
  timestamp: "2026-03-02T09:00:00.000+0000",
  manager: { name: "wazuh-1" },
  agent: { id: "007", name: "TILL-1", ip: "192.0.2.7" },
  rule: { id: "63103", level: 12, description: "Log cleared", mitre: { id: ["T1070.001"] } },
  data: { dstuser: "ann" },
});

const OCSF = json({
  ...{ class_uid: 2004, activity_id: 1, severity_id: 4, status: "New", time: 1772442000000 },
  finding_info: { uid: "f-1", title: "Log cleared", desc: "By hand", modified_time_dt: TIME },
  attacks: [{ technique: { uid: "T1070" } }],
  device: { hostname: "TILL-1", ip: "192.0.2.7" },
  evidences: [{ actor: { user: { name: "ann" } } }],
});

const GRAPH_TIMES = { createdDateTime: TIME, lastUpdateDateTime: TIME };
const GRAPH = graphIncident("100", { ...GRAPH_TIMES, alerts: [graphAlert("a-1", GRAPH_TIMES)] });

const END = "2026-03-02T10:00:00Z";
const CAL_COM = { uid: "b-1", startTime: TIME, endTime: END, attendees: [{ email: "a@b.test" }] };
const CALENDLY = { uri: "b-1", scheduled_event: { start_time: TIME, end_time: END } };

const FEEDS = [
  `<?xml version="1.0" encoding="utf-8"?><rss><channel><title>News</title><item>
    <guid>https://feed.example.test/1</guid><title>Old &amp; weak</title><link>/1</link>
    <description><![CDATA[<p>See CVE-2099-0001</p><ul><li>Update</li></ul>]]></description>
    <pubDate>Mon, 02 Mar 26 09:00:00 GMT</pubDate></item></channel></rss>`,
  `<feed xml:base="https://feed.example.test/"><title>News</title><entry><id>tag:1</id>
    <title type="html">&lt;i&gt;One&lt;/i&gt;</title><link href="one"/><updated>${TIME}</updated>
    <content type="xhtml"><div><p>Update it.</p></div></content></entry></feed>`,
];

const COLLECTOR = `collector=1\ncode=ABCD-1234\nfamily=windows\nmachine_id=m-1\nhostname=TILL-1
os=Windows 11 Pro\nbuild=26100\nfirewall=on\nupdate=KB1|1.0|Critical|2026-03-02\nend=1\n`;

const MARKDOWN = `# Steps\n\nSend **this**, _then_ [that](https://example.test/a "title") or [1].
\n1. One\n   - [x] Two\n\n> Quoted, <b>bold</b>\n\n\`\`\`http\nGET / HTTP/1.1\n\`\`\`
\n| Name | Value |\n| - | -: |\n| a | \`b\` |\n\n![shot](evidence:1)\n\n[1]: https://example.test/\n`;

const named = (name: string, content: string | Buffer): Buffer =>
  Buffer.concat([Buffer.from(`${name}\n`), Buffer.from(content)]);

export const TARGETS: Target[] = [
  ...Object.entries(REPORTS).map(([format, report]) => ({
    name: `${format} report`,
    reader: "scan report",
    fixtures: [report],
  })),
  ...(await sheets("device list", DEVICES, [
    json({ value: [DEVICE] }),
    json({ Schema: [{ Column: "OS" }, { Column: "Name" }], Values: [["iOS 26", "Phone"]] }),
    Buffer.from(DEVICE_ARCHIVE),
  ])),
  ...(await sheets("client list", CLIENTS)),
  ...(await sheets("question sheet", QUESTIONS)),
  {
    name: "support dates",
    fixtures: [json({ as_of: "2026-03-02", products: { windows: { releases: [RELEASE] } } })],
  },
  {
    name: "known exploited list",
    fixtures: [
      json({ catalogVersion: "2026.03.02", vulnerabilities: [EXPLOITED] }),
      csv([Object.keys(EXPLOITED), Object.values(EXPLOITED)]),
    ],
  },
  { name: "Wazuh delivery", fixtures: [WAZUH, `${WAZUH}\n${WAZUH}`] },
  { name: "OCSF delivery", fixtures: [OCSF, `{"hits":{"hits":[{"_source":${OCSF}}]}}`] },
  { name: "Graph incident", fixtures: [json(GRAPH)] },
  {
    name: "Cal.com message",
    fixtures: [json({ triggerEvent: "BOOKING_CREATED", payload: CAL_COM })],
  },
  { name: "Calendly message", fixtures: [json({ event: "invitee.created", payload: CALENDLY })] },
  { name: "threat feed", fixtures: FEEDS },
  { name: "collector report", fixtures: [COLLECTOR] },
  { name: "pasted people", fixtures: ['"Hill, Ann" <ann@example.test>\nBo,Li,bo@example.test\n'] },
  {
    name: "pasted targets",
    fixtures: ["192.0.2.0/28,192.0.2.20-30\n2001:db8::1,https://shop.example.test:8443/a\n"],
  },
  { name: "key file", fixtures: ["-----BEGIN KEY-----\nAAAA\n-----END KEY-----\n"] },
  {
    name: "upload",
    fixtures: [
      named("shot.png", png(4, 4)),
      named("photo.jpg", JPEG),
      named("policy.pdf", "%PDF-1.7\n1 0 obj\n<<>>\nendobj\n%%EOF\n"),
      named("notes.txt", "Plain words"),
    ],
  },
  { name: "logo", fixtures: [png(64, 64), JPEG], share: 0.3 },
  { name: "Markdown", fixtures: [MARKDOWN], share: 0.5 },
  { name: "Markdown in a report", fixtures: [MARKDOWN], share: 0.04 },
];
