export interface NessusItem {
  plugin: number;
  severity?: number;
  port?: number;
  cves?: string[];
  /** More elements, as XML. */
  more?: string;
}

export const NESSUS_START = '<?xml version="1.0"?>\n<NessusClientData_v2><Report name="Test">\n';
export const NESSUS_END = "</Report></NessusClientData_v2>\n";

function nessusItem({ plugin, severity = 3, port = 443, cves = [], more = "" }: NessusItem) {
  return `<ReportItem port="${port}" svc_name="www" protocol="tcp" severity="${severity}"
  pluginID="${plugin}" pluginName="Weakness ${plugin} in the web server" pluginFamily="Web Servers">
${cves.map((cve) => `<cve>${cve}</cve>`).join("")}<solution>Install update ${plugin}.</solution>${more}
</ReportItem>\n`;
}

export function nessusHost(address: string, scannedAt: Date, items: NessusItem[]): string {
  return `<ReportHost name="${address}"><HostProperties><tag name="host-ip">${address}</tag>
<tag name="HOST_END_TIMESTAMP">${Math.floor(scannedAt.getTime() / 1000)}</tag></HostProperties>
${items.map(nessusItem).join("")}</ReportHost>\n`;
}

export function nessusReport(scannedAt: Date, hosts: Record<string, NessusItem[]>): string {
  const parts = Object.entries(hosts).map(([host, items]) => nessusHost(host, scannedAt, items));
  return NESSUS_START + parts.join("") + NESSUS_END;
}
