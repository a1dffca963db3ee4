import type { Severity } from "#domain/findings";

export interface Service {
  id: string;
  label: string;
  kind: "remote-administration" | "database" | "file-sharing";
  severity: Severity;
  ports: number[];
  /** How it opens a connection, which gives it away on any port. */
  greeting?: RegExp;
  speaksHttp?: true;
}

type Details = Omit<Service, "kind" | "severity"> & Partial<Service>;

function ofKind(kind: Service["kind"], services: Details[]): Service[] {
  return services.map((service) => ({ kind, severity: "high", ...service }));
}

/** The services that should not face the internet. */
export const WATCHED_SERVICES: Service[] = [
  ...ofKind("remote-administration", [
    { id: "ssh", label: "SSH", ports: [22], greeting: /^SSH-\d/, severity: "medium" },
    { id: "telnet", label: "Telnet", ports: [23], greeting: /^\xff[\xfb-\xfe]/ },
    { id: "r-services", label: "rlogin or rsh", ports: [512, 513, 514] },
    { id: "rpc", label: "Windows RPC", ports: [135] },
    { id: "rdp", label: "Remote Desktop", ports: [3389] },
    { id: "vnc", label: "VNC", ports: [5900, 5901, 5902], greeting: /^RFB \d{3}/ },
    { id: "winrm", label: "Windows Remote Management", ports: [5985, 5986], speaksHttp: true },
    { id: "docker", label: "The Docker API", ports: [2375, 2376], speaksHttp: true },
    { id: "winbox", label: "MikroTik Winbox", ports: [8291] },
  ]),
  ...ofKind("database", [
    { id: "mssql", label: "SQL Server", ports: [1433] },
    { id: "oracle", label: "Oracle Database", ports: [1521] },
    {
      id: "mysql",
      label: "MySQL or MariaDB",
      ports: [3306],
      greeting: /^.\0\0\0(\n\d+\.\d+|\xff.*(MySQL|MariaDB))/s,
    },
    { id: "postgres", label: "PostgreSQL", ports: [5432] },
    { id: "couchdb", label: "CouchDB", ports: [5984], speaksHttp: true },
    {
      id: "redis",
      label: "Redis",
      ports: [6379],
      greeting: /^-(ERR unknown command|NOAUTH|DENIED)/,
    },
    { id: "cassandra", label: "Cassandra", ports: [9042] },
    { id: "elasticsearch", label: "Elasticsearch", ports: [9200], speaksHttp: true },
    { id: "memcached", label: "Memcached", ports: [11211] },
    { id: "mongodb", label: "MongoDB", ports: [27017] },
  ]),
  ...ofKind("file-sharing", [
    { id: "ftp", label: "FTP", ports: [21], greeting: /^220[ -].*FTP/i, severity: "medium" },
    { id: "smb", label: "Windows file sharing", ports: [139, 445] },
    { id: "nfs", label: "NFS", ports: [2049] },
  ]),
];

/** Where TLS is tested even if the port ignored the first hello, as very old servers do. */
export const USUAL_TLS_PORTS = [443, 465, 636, 853, 990, 993, 995, 4443, 8443, 9443, 10443];

export function speaksTls(port: number, greeting: string): boolean {
  const isHandshakeOrAlert = ["\x16\x03", "\x15\x03"].includes(greeting.slice(0, 2));
  return isHandshakeOrAlert || (greeting === "" && USUAL_TLS_PORTS.includes(port));
}

/** By its greeting or, failing that, by its port, unless a web server has that port instead. */
export function serviceAt(port: number, greeting: string): Service | undefined {
  const isHttp = greeting.startsWith("HTTP/");
  return (
    WATCHED_SERVICES.find((service) => service.greeting?.test(greeting)) ??
    WATCHED_SERVICES.find(
      ({ ports, speaksHttp }) => ports.includes(port) && (speaksHttp ?? !isHttp),
    )
  );
}
