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

export interface PlannedClient {
  existing: ExistingClient | undefined;
  details: OrganisationDetails;
  contacts: ImportedContact[];
  certificates: ExternalCertificate[];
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

/** Something that an earlier row gave, and the client that it gave it to. */
type Seen<Thing> = Thing & { row: number; client: PlannedClient };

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

function problemsOf(verdicts: Verdict[], row: ClientRow): string[] {
  const isRepeat = row.problems.length === 0 && verdicts.every((each) => typeof each === "number");
  if (isRepeat) return [`This is a duplicate of row ${Math.max(...verdicts)}.`];
  return verdicts.flatMap((verdict) => (typeof verdict === "object" ? verdict.problem : []));
}

/**
 * Takes rows in order. A row goes in whole or not at all, and later rows see only those that do.
 * Each is held against the file before the portal, so a second import refuses the same rows.
 */
class Planner {
  readonly clients = new Map<string, PlannedClient & { row: number }>();
  private readonly existing: Map<string, ExistingClient>;
  private readonly usedEmails: Set<string>;
  private readonly contacts = new Map<string, Seen<ImportedContact>[]>();
  private readonly certificates = new Map<string, Seen<ExternalCertificate>>();

  constructor({ clients, usedEmails }: Existing) {
    this.existing = new Map(clients.map((client) => [folded(client.name), client]));
    this.usedEmails = new Set(usedEmails);
  }

  private judgeDetails(client: PlannedClient, details: OrganisationDetails): Verdict {
    const earlier = this.clients.get(folded(details.organization));
    if (earlier) {
      const keys = Object.keys(details) as (keyof OrganisationDetails)[];
      const key = clash(keys, earlier.details, details);
      if (key) {
        return refused(
          key,
          details[key],
          `An earlier row gives this client “${earlier.details[key]}”`,
        );
      }
      if (keys.every((each) => earlier.details[each])) return earlier.row;
    }
    return client.existing ? "held" : "new";
  }

  private judgeContact(client: PlannedClient, contact: ImportedContact): Verdict {
    const { contactEmail: email, contactRole: role } = contact;
    const earlier = this.contacts.get(email) ?? [];
    const [first] = earlier;
    if (first && first.client !== client) {
      return refused("contactEmail", email, `Row ${first.row} has it for another client`);
    }
    if (first && clash(["contactName", "contactFamilyName"], first, contact)) {
      return refused("contactEmail", email, `Row ${first.row} has it for another person`);
    }
    const same = earlier.find((each) => each.contactRole === role);
    if (same) return same.row;

    const held = client.existing?.members.filter((member) => member.email === email) ?? [];
    if (held.length === 0 && this.usedEmails.has(email)) {
      const message = "This address already has an account. Add it from the client's page";
      return refused("contactEmail", email, message);
    }
    return held.some((member) => member.role === role) ? "held" : "new";
  }

  private judgeCertificate(client: PlannedClient, certificate: ExternalCertificate): Verdict {
    const number = folded(certificate.officialNumber);
    const earlier = this.certificates.get(number);
    if (!earlier) {
      const isHeld = client.existing?.certificateNumbers.some((each) => folded(each) === number);
      return isHeld ? "held" : "new";
    }
    const isOwn = earlier.client === client;
    if (isOwn && !clash(["level", "scope", "issuedOn", "expiresOn"], earlier, certificate)) {
      return earlier.row;
    }
    const message = `Row ${earlier.row} has it for another ${isOwn ? "certificate" : "client"}`;
    return refused("officialNumber", certificate.officialNumber, message);
  }

  private accept(client: PlannedClient & { row: number }, row: ClientRow, adds: Addition[]): void {
    const { contact, certificate } = row;
    const seen = { row: row.number, client };
    this.clients.set(folded(client.details.organization), client);
    client.details = { ...row.details, ...client.details };
    if (contact) {
      const earlier = this.contacts.get(contact.contactEmail) ?? [];
      this.contacts.set(contact.contactEmail, [...earlier, { ...contact, ...seen }]);
      if (adds.includes("contact")) client.contacts.push(contact);
    }
    if (certificate) {
      this.certificates.set(folded(certificate.officialNumber), { ...certificate, ...seen });
      if (adds.includes("certificate")) client.certificates.push(certificate);
    }
  }

  take(row: ClientRow): PlannedRow {
    const { details, contact, certificate } = row;
    if (!details) return { ...row, adds: [] };
    const name = folded(details.organization);
    const fresh = { row: row.number, details, contacts: [], certificates: [] };
    const client = this.clients.get(name) ?? { ...fresh, existing: this.existing.get(name) };

    const verdicts = new Map<Addition, Verdict>([["client", this.judgeDetails(client, details)]]);
    if (contact) verdicts.set("contact", this.judgeContact(client, contact));
    if (certificate) verdicts.set("certificate", this.judgeCertificate(client, certificate));
    const adds = [...verdicts.keys()].filter((part) => verdicts.get(part) === "new");
    const problems = [...row.problems, ...problemsOf([...verdicts.values()], row)];
    if (adds.length > 0 && client.existing?.isActive === false) {
      problems.push(`${client.existing.name} is not active.`);
    }
    if (problems.length > 0) return { ...row, problems, adds: [] };
    this.accept(client, row, adds);
    return { ...row, adds };
  }
}

/** Decides what a file adds. Nothing that the portal holds is changed, or added a second time. */
export function planImport(rows: ClientRow[], existing: Existing): ImportPlan {
  const planner = new Planner(existing);
  const planned = rows.map((row) => planner.take(row));
  return { rows: planned, clients: [...planner.clients.values()] };
}
