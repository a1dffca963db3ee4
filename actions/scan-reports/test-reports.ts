import type { ReportFormat } from "#domain/findings";

export function csv(rows: (string | number)[][], delimiter = ",", lineEnd = "\n"): string {
  const quoted = (cell: string | number): string => `"${String(cell).replaceAll('"', '""')}"`;
  return rows.map((row) => row.map(quoted).join(delimiter) + lineEnd).join("");
}

export function nessusItem(children = "", attributes = 'severity="3" port="443"'): string {
  return `<ReportItem ${attributes} protocol="tcp" pluginID="100" pluginName="Old café till"
    pluginFamily="Web Servers">${children}</ReportItem>`;
}

export function nessusHost(items: string, tags: Record<string, string> = {}): string {
  const written = Object.entries(tags).map(([name, text]) => `<tag name="${name}">${text}</tag>`);
  return `<ReportHost name="Till.example.test">
    <HostProperties>${written.join("")}</HostProperties>${items}</ReportHost>`;
}

export function nessus(hosts: string): string {
  return `<?xml version="1.0"?><NessusClientData_v2><Policy><policyName>admin</policyName></Policy>
    <Report name="Weekly">${hosts}</Report></NessusClientData_v2>`;
}

export function nmap(hosts: string, services = "22,80-90"): string {
  return `<!DOCTYPE nmaprun><nmaprun start="1772442000">
    <scaninfo protocol="tcp" services="${services}"/>${hosts}</nmaprun>`;
}

export function nmapHost(ports: string, attributes = "", state = "up"): string {
  return `<host ${attributes}><status state="${state}"/>
    <address addr="00:00:5E:00:53:01" addrtype="mac"/>
    <address addr="2001:DB8:0:0::1" addrtype="ipv6"/>${ports}</host>`;
}

export const OPEN_SSH = `<ports><port protocol="tcp" portid="22"><state state="open"/>
  <service name="ssh" product="Café SSH"/><script id="vulners" output="cve-2099-0001 9.8"/></port>
  <port protocol="tcp" portid="80"><state state="open|filtered"/></port></ports>`;

export function openvasResult(score = "9.0", port = "443/tcp", quality = 80): string {
  return `<result><detection><result id="inner"/></detection><report id="its own"/>
    <host>192.0.2.1<hostname>till</hostname></host><port>${port}</port>
    <nvt oid="1.3.6.1.4.1.25623.1.0.1"><name>Old café till</name>
      <tags>summary=Either a|b.|solution=Update.</tags><refs><ref type="cve" id="CVE-2099-0001"/></refs>
      <severities><severity type="cvss_base_v2"><score>9.0</score></severity></severities></nvt>
    <threat>High</threat><severity>${score}</severity><qod><value>${quality}</value></qod></result>`;
}

export function openvas(results: string, term = "", more = ""): string {
  return `<report><report><filters><term>${term}</term></filters><results>${results}</results>${more}
    <host><ip>192.0.2.1</ip><start>2026-03-02T10:00:00+01:00</start></host></report></report>`;
}

export function qualysScan(status = "FINISHED"): string {
  return `<SCAN><HEADER><KEY value="DATE">2026-03-02T09:00:00Z</KEY><KEY value="STATUS">${status}</KEY>
    </HEADER><IP value="192.0.2.1"><VULNS><CAT value="Web" port="443" protocol="tcp">
    <VULN number="9001" severity="4" cveid="CVE-2099-0001"><TITLE>Old café till</TITLE>
    <SOLUTION><![CDATA[See <A HREF="https://example.test/fix">the fix</A>.]]></SOLUTION>
    <RESULT><![CDATA[&quot;1.0&quot;]]></RESULT></VULN></CAT></VULNS>
    <INFOS><CAT value="Names"><INFO number="6" severity="5"/></CAT></INFOS></IP></SCAN>`;
}

export function qualysAssets(template = ""): string {
  return `<ASSET_DATA_REPORT><HOST_LIST><HOST><IP>192.0.2.1</IP><VULN_INFO_LIST><VULN_INFO>
    <QID>9001</QID><TYPE>Practice</TYPE><PORT>443</PORT><PROTOCOL>tcp</PROTOCOL>
    <LAST_FOUND>2026-03-02T09:00:00Z</LAST_FOUND></VULN_INFO></VULN_INFO_LIST></HOST></HOST_LIST>
    <GLOSSARY><VULN_DETAILS_LIST><VULN_DETAILS><QID>9001</QID><TITLE>Old café till</TITLE>
    <SEVERITY>4</SEVERITY><CVSS3_SCORE><CVSS3_BASE>8.1 (AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:H)</CVSS3_BASE>
    </CVSS3_SCORE></VULN_DETAILS></VULN_DETAILS_LIST></GLOSSARY>
    <APPENDICES><TEMPLATE_DETAILS>${template}</TEMPLATE_DETAILS></APPENDICES></ASSET_DATA_REPORT>`;
}

export function qualysDetections(status = "Active", warning = ""): string {
  return `<HOST_LIST_VM_DETECTION_OUTPUT><RESPONSE><DATETIME>2026-03-09T09:00:00Z</DATETIME>
    <HOST_LIST><HOST><ID>77</ID><IP>192.0.2.1</IP><DETECTION_LIST><DETECTION><QID>9001</QID>
    <TYPE>Confirmed</TYPE><SEVERITY>5</SEVERITY><RESULTS>café</RESULTS><STATUS>${status}</STATUS>
    <LAST_FOUND_DATETIME>2026-03-02T09:00:00Z</LAST_FOUND_DATETIME>
    <LAST_FIXED_DATETIME>2026-03-05T09:00:00Z</LAST_FIXED_DATETIME></DETECTION></DETECTION_LIST>
    </HOST></HOST_LIST>${warning}</RESPONSE></HOST_LIST_VM_DETECTION_OUTPUT>`;
}

export function zapJson(alert: object = {}): string {
  const instance = { uri: "https://shop.example.test/find?q=1", method: "GET", param: "q" };
  const alerts = [
    {
      ...{ pluginid: "40012", name: "Café script", riskcode: "3", count: "1" },
      ...{ desc: "<p>Beware of <script>.</p>", instances: [instance], ...alert },
    },
  ];
  const site = { "@name": "https://shop.example.test", "@host": "shop.example.test", alerts };
  return JSON.stringify({ "@version": "2.7", site, "@generated": "Mon, 2 Mar 2026 09:00:00" });
}

export function nucleiLine(more: object = {}): string {
  const where = {
    host: "https://Shop.example.test:8443",
    "matched-at": "shop.example.test:8443/a",
  };
  const info = { name: "Old café till", severity: "high" };
  return JSON.stringify({ "template-id": "cve-2099-0001", info, ...where, ...more });
}

export function wapiti(infos: object = {}): string {
  const header = { method: "GET", path: "/", level: "1", parameter: "", http_request: "GET /" };
  return JSON.stringify({
    classifications: {
      Headers: { sol: "Set it.", ref: { "CWE-693: x": "https://example.test/" } },
    },
    vulnerabilities: {
      Headers: [
        { ...header, info: "Café is not set" },
        { ...header, info: "CSP is not set" },
      ],
    },
    infos: { target: "http://shop.example.test/app/", version: "Wapiti 3.0.4", ...infos },
  });
}

export const TESTSSL_ENTRIES = [
  { id: "SSLv3", severity: "HIGH", finding: "offered by the café", cve: "CVE-2014-3566" },
  { id: "heartbleed", severity: "OK", finding: "not vulnerable", cve: "CVE-2014-0160" },
  { id: "ROBOT", severity: "WARN", finding: "could not be tested" },
];

export const TABLES = {
  "nessus-csv": [
    ["Plugin ID", "CVE", "CVSS", "Risk", "Host", "Protocol", "Port", "Name", "Plugin Output"],
    [100, "CVE-2099-0001", "9.3", "High", "till.example.test", "TCP", 443, "Café", 'a,"b";\nc'],
    [
      19506,
      "",
      "",
      "None",
      "till.example.test",
      "tcp",
      0,
      "Scan",
      "Scan Start Date : 2026/3/2 9:00",
    ],
  ],
  "qualys-csv": [
    ["Scan Results", "03/02/2026 at 10:00:00 (GMT+0100)"],
    ["IP", "QID", "Title", "Type", "Severity", "Port", "Protocol", "Last Detected"],
    ["192.0.2.1", 9001, "Old café till", "Vuln", 4, 443, "TCP", "03/01/2026 10:00:00"],
    ["192.0.2.1", 6, "Names", "Ig", 3, "-", "'-", ""],
  ],
  "openvas-csv": [
    ["IP", "Port", "Port Protocol", "CVSS", "Severity", "NVT Name", "NVT OID"],
    ["192.0.2.1", 443, "tcp", "9.0", "High", "Old café till", "1.3.6.1.4.1.25623.1.0.1"],
    ["192.0.2.1", "", "", "2.6", "Low", "Old café till", "1.3.6.1.4.1.25623.1.0.1"],
  ],
};

/** A small report in each format. Each has a letter outside ASCII. */
export const REPORTS: Record<ReportFormat, string> = {
  nessus: nessus(nessusHost(nessusItem("<cve>CVE-2099-0001</cve>"))),
  "nessus-csv": csv(TABLES["nessus-csv"]),
  "qualys-scan-xml": qualysScan(),
  "qualys-asset-xml": qualysAssets(),
  "qualys-detection-xml": qualysDetections(),
  "qualys-csv": csv(TABLES["qualys-csv"]),
  "openvas-xml": openvas(openvasResult() + openvasResult("2.6", "general/tcp")),
  "openvas-csv": csv(TABLES["openvas-csv"]),
  nmap: nmap(nmapHost(OPEN_SSH)),
  "zap-xml": `<OWASPZAPReport generated="Mo., 2 März 2026 09:00:00">
    <site name="https://shop.example.test:443" host="shop.example.test"><alerts><alertitem>
    <pluginid>40012</pluginid><name>Café script</name><riskcode>3</riskcode><count>1</count>
    <desc>&lt;p&gt;Beware of &lt;script&gt;.&lt;/p&gt;</desc><instances><instance>
    <uri>https://shop.example.test/find;jsessionid=1?q=2</uri><method>GET</method><param>q</param>
    <requestheader>Cookie: id=1</requestheader></instance></instances></alertitem></alerts></site>
    </OWASPZAPReport>`,
  "zap-json": zapJson(),
  nuclei: `${nucleiLine()}\n${nucleiLine({ "matcher-name": "second" })}`,
  burp: `<?xml version="1.1"?><!DOCTYPE issues [<!ELEMENT issues (issue*)>]>
    <issues burpVersion="2026.1" exportTime="Mon Mar 02 10:00:00 CET 2026"><issue><type>1049088</type>
    <name>Café injection</name><host ip="192.0.2.1">https://shop.example.test</host>
    <location>/find [q parameter]</location><severity>Information</severity>
    <issueDetail><![CDATA[Like <b>CVE-2099-0001</b>]]></issueDetail>
    <issueDetailItems><issueDetailItem>id=hunter2</issueDetailItem></issueDetailItems>
    <requestresponse><request><![CDATA[\0hunter2]]></request></requestresponse></issue>
    <issue><severity>False positive</severity></issue></issues>`,
  wapiti: wapiti(),
  testssl: JSON.stringify(
    TESTSSL_ENTRIES.map((entry) => ({ ...entry, ip: "shop.example.test/192.0.2.1", port: "443" })),
  ),
};
