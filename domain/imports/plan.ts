import type { ExternalCertificate } from "#domain/certificates";
import type { OrganisationDetails } from "#domain/organisations";
import type { ImportKey } from "./columns.ts";
import { type ClientRow, type ImportedContact, problemIn } from "./read-row.ts";

export interface ExistingClient {
  id: string;
  name: string;
  isActive: boolean;
  members: { email: string; role: string }[];
  certificateNumbers: string[];
}

/** What the portal holds already. Of other tenants it knows only that an address is in use. */
export interface Existing {
  clients: ExistingClient[];
  usedEmails: string[];
}

interface FromRow {
  /** The first row that gave it. */
  row: number;
}

export interface PlannedClient extends FromRow {
  existing: ExistingClient | undefined;
  details: OrganisationDetails;
  contacts: (ImportedContact & FromRow)[];
  certificates: (ExternalCertificate & FromRow)[];
}

export type Addition = "client" | "contact" | "certificate";

export interface PlannedRow extends ClientRow {
  /** Empty for a row with problems, and for one that is all in the portal already. */
  adds: Addition[];
}

export interface ImportPlan {
  rows: PlannedRow[];
  /** With only the contacts and certificates that are to be added. */
  clients: PlannedClient[];
}

/** "new" is to be added, "held" is in the portal, and a number is the earlier row that has it. */
type Verdict = "new" | "held" | number | { problem: string };

/** Names and numbers are the same whatever their case or spacing. */
function folded(text: string): string {
  return text.normalize("NFC").toLowerCase().replace(/\s+/g, " ");
}

/** The first of `keys` for which both rows give a value, and disagree. */
function clash<Key extends ImportKey>(
  keys: readonly Key[],
  earlier: Partial<Record<Key, string | null>>,
  later: Partial<Record<Key, string | null>>,
): Key | undefined {
  return keys.find((key) => {
    const [one, other] = [earlier[key], later[key]];
    return one && other && folded(one) !== folded(other);
  });
}

function refused(key: ImportKey, value: string | null | undefined, message: string): Verdict {
  return { problem: problemIn(key, value ?? undefined, message) };
}

/** Takes rows in order. A row goes in whole or not at all, and later rows see only those that do. */
class Planner {
  readonly clients = new Map<string, PlannedClient>();
  private readonly existing: Map<string, ExistingClient>;
  private readonly usedEmails: Set<string>;
  private readonly clientByEmail = new Map<string, PlannedClient>();
  private readonly rowByNumber = new Map<string, number>();

  constructor({ clients, usedEmails }: Existing) {
    this.existing = new Map(clients.map((client) => [folded(client.name), client]));
    this.usedEmails = new Set(usedEmails);
  }

  private judgeDetails(client: PlannedClient, details: OrganisationDetails, row: number): Verdict {
    if (client.existing) return "held";
    if (client.row === row) return "new";
    const key = clash(
      Object.keys(details) as (keyof OrganisationDetails)[],
      client.details,
      details,
    );
    if (!key) return client.row;
    return refused(key, details[key], `An earlier row gives this client “${client.details[key]}”`);
  }

  private judgeContact(client: PlannedClient, contact: ImportedContact): Verdict {
    const { contactEmail: email, contactRole: role } = contact;
    const held = client.existing?.members.filter((member) => member.email === email) ?? [];
    if (held.some((member) => member.role === role)) return "held";
    if (held.length === 0 && this.usedEmails.has(email)) {
      const message = "This address already has an account. Add it from the client's page";
      return refused("contactEmail", email, message);
    }
    const owner = this.clientByEmail.get(email) ?? client;
    const earlier = owner.contacts.filter((each) => each.contactEmail === email);
    const [first] = earlier;
    if (
      first &&
      (owner !== client || clash(["contactName", "contactFamilyName"], first, contact))
    ) {
      const whose = owner === client ? "person" : "client";
      return refused("contactEmail", email, `Row ${first.row} has it for another ${whose}`);
    }
    return earlier.find((each) => each.contactRole === role)?.row ?? "new";
  }

  private judgeCertificate(client: PlannedClient, certificate: ExternalCertificate): Verdict {
    const number = folded(certificate.officialNumber);
    if (client.existing?.certificateNumbers.some((each) => folded(each) === number)) return "held";
    const row = this.rowByNumber.get(number);
    if (!row) return "new";
    const own = client.certificates.find((each) => each.row === row);
    if (own && !clash(["level", "scope", "issuedOn", "expiresOn"], own, certificate)) return row;
    const message = `Row ${row} has it for another ${own ? "certificate" : "client"}`;
    return refused("officialNumber", certificate.officialNumber, message);
  }

  private add(client: PlannedClient, row: ClientRow, adds: Addition[]): void {
    const { contact, certificate, number } = row;
    this.clients.set(folded(client.details.organization), client);
    client.details = { ...row.details, ...client.details };
    if (contact && adds.includes("contact")) {
      client.contacts.push({ ...contact, row: number });
      this.clientByEmail.set(contact.contactEmail, client);
    }
    if (certificate && adds.includes("certificate")) {
      client.certificates.push({ ...certificate, row: number });
      this.rowByNumber.set(folded(certificate.officialNumber), number);
    }
  }

  private clientOf(details: OrganisationDetails, row: number): PlannedClient {
    const name = folded(details.organization);
    const existing = this.existing.get(name);
    return this.clients.get(name) ?? { row, existing, details, contacts: [], certificates: [] };
  }

  take(row: ClientRow): PlannedRow {
    const { details, contact, certificate } = row;
    if (!details) return { ...row, adds: [] };
    const client = this.clientOf(details, row.number);
    const verdicts: [Addition, Verdict | undefined][] = [
      ["client", this.judgeDetails(client, details, row.number)],
      ["contact", contact && this.judgeContact(client, contact)],
      ["certificate", certificate && this.judgeCertificate(client, certificate)],
    ];
    const adds = verdicts.flatMap(([part, verdict]) => (verdict === "new" ? part : []));
    const problems = [
      ...row.problems,
      ...verdicts.flatMap(([, verdict]) => (typeof verdict === "object" ? verdict.problem : [])),
    ];
    if (adds.length > 0 && client.existing?.isActive === false) {
      problems.push(`${client.existing.name} is not active.`);
    }
    const repeated = verdicts.map(([, verdict]) => verdict).findLast(Number.isInteger);
    if (typeof repeated === "number" && adds.length + problems.length === 0) {
      problems.push(`This is a duplicate of row ${repeated}.`);
    }
    if (problems.length > 0) return { ...row, problems, adds: [] };
    if (adds.length > 0) this.add(client, row, adds);
    return { ...row, adds };
  }
}

/** Decides what a file adds. Nothing that the portal holds is changed, or added a second time. */
export function planImport(rows: ClientRow[], existing: Existing): ImportPlan {
  const planner = new Planner(existing);
  const planned = rows.map((row) => planner.take(row));
  return { rows: planned, clients: [...planner.clients.values()] };
}
