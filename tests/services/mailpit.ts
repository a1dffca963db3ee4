import { writeFile } from "node:fs/promises";
import path from "node:path";
import { waitFor } from "../support/waiting.ts";
import { LOOPBACK, type ServerProcess, freePorts, startServer } from "./server-process.ts";

interface Address {
  Name: string;
  Address: string;
}

export interface ReceivedMail {
  ID: string;
  MessageID: string;
  From: Address;
  To: Address[];
  Bcc: Address[];
  Subject: string;
  Text: string;
  HTML: string;
}

const LOGIN = "portal:p@ss/word";

/** A real mail server that asks for a password, and keeps its ports and mail across a restart. */
export class Mailpit {
  private readonly folder: string;
  private readonly ports: { smtp: number; http: number };
  private process: ServerProcess | undefined;

  private constructor(folder: string, ports: Mailpit["ports"]) {
    this.folder = folder;
    this.ports = ports;
  }

  static async in(folder: string): Promise<Mailpit> {
    await writeFile(path.join(folder, "mailpit.passwords"), LOGIN);
    return new Mailpit(folder, await freePorts("smtp", "http"));
  }

  get smtpUrl(): string {
    const login = LOGIN.split(":").map(encodeURIComponent).join(":");
    return `smtp://${login}@${LOOPBACK}:${this.ports.smtp}?requireTLS=false`;
  }

  get url(): string {
    return `http://${LOOPBACK}:${this.ports.http}`;
  }

  async start(): Promise<void> {
    this.process = await startServer({
      program: "MAILPIT",
      folder: this.folder,
      args: [
        `--smtp=${LOOPBACK}:${this.ports.smtp}`,
        `--listen=${LOOPBACK}:${this.ports.http}`,
        "--database=mailpit.db",
        "--smtp-auth-file=mailpit.passwords",
        "--smtp-auth-allow-insecure",
        "--max=0",
        "--smtp-allowed-recipients=\\.test$",
        "--disable-version-check",
        "--smtp-disable-rdns",
        "--block-remote-css-and-fonts",
      ],
      probe: () => this.get("messages"),
    });
  }

  async stop(): Promise<void> {
    await this.process?.stop();
  }

  async get<Result>(route: string): Promise<Result> {
    const reply = await fetch(`${this.url}/api/v1/${route}`);
    if (!reply.ok) throw new Error(`Mailpit answered ${reply.status} for ${route}`);
    return reply.json();
  }

  /** Waits for mail to an address, and gives all that it has had. */
  async mailTo(address: string): Promise<ReceivedMail[]> {
    const found = await waitFor(`Mailpit to have mail for ${address}`, async () => {
      const query = new URLSearchParams({ query: `to:${address}` });
      const { messages } = await this.get<{ messages: { ID: string }[] }>(`search?${query}`);
      return messages.length > 0 && messages;
    });
    return Promise.all(found.map(({ ID }) => this.get<ReceivedMail>(`message/${ID}`)));
  }
}
