import { once } from "node:events";
import { type IncomingMessage, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import * as replies from "./replies.ts";
import type { FakeHost, Reply } from "./replies.ts";

export const QUALYS_LOGIN = { username: "reader", password: "a: secret & more" };

const BASIC = `Basic ${btoa(`${QUALYS_LOGIN.username}:${QUALYS_LOGIN.password}`)}`;
const PAGE_SIZE = 2;

const ENDPOINTS = {
  "/api/5.0/fo/asset/host/": "hosts",
  "/api/5.0/fo/asset/host/vm/detection/": "detections",
  "/api/4.0/fo/knowledge_base/vuln/": "knowledge",
  "/qps/rest/2.0/search/am/hostasset": "agents",
} as const;

type Endpoint = (typeof ENDPOINTS)[keyof typeof ENDPOINTS];

/** Qualys's API as its documents describe it, on loopback, with very short pages. */
export class FakeQualys {
  hosts: FakeHost[] = [];
  /** Given in turn, in place of an endpoint's own replies. Undefined lets one call through. */
  upcoming: Partial<Record<Endpoint, (Reply | undefined)[]>> = {};
  /** As though it did not know the parameters that name a tag or an asset group. */
  ignoresFilters = false;
  readonly calls: { endpoint: Endpoint; body: string }[] = [];

  private readonly server = createServer((request, response) => {
    void text(request).then((sent) => {
      const { status = 200, headers, body = "", isCut } = this.answer(request, sent);
      response.writeHead(status, headers);
      if (isCut) response.write(body, () => response.destroy());
      else response.end(body);
    });
  });

  static async start(): Promise<FakeQualys> {
    const fake = new FakeQualys();
    await once(fake.server.listen(0, "127.0.0.1"), "listening");
    return fake;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  async stop(): Promise<void> {
    await once(this.server.close(), "close");
  }

  private answer({ url, headers }: IncomingMessage, body: string): Reply {
    if (!headers["x-requested-with"]) return replies.errorReply(400, 1903, "Missing header");
    if (headers.authorization !== BASIC) return replies.errorReply(401, 2000, "Bad Login/Password");
    const endpoint = Object.entries(ENDPOINTS).find(([path]) => path === url)?.[1];
    if (!endpoint) return { status: 404, body: "<html>Not found" };
    this.calls.push({ endpoint, body });
    return this.upcoming[endpoint]?.shift() ?? { body: this.bodyOf(endpoint, body) };
  }

  private bodyOf(endpoint: Endpoint, sent: string): string {
    if (endpoint === "agents") return this.agents(sent);
    const form = new URLSearchParams(sent);
    if (endpoint === "knowledge") return replies.knowledgeBase(form.get("ids")?.split(",") ?? []);
    const isAsked = ({ tag, group }: FakeHost) =>
      this.ignoresFilters || tag === form.get("tag_set_include") || group === form.get("ag_ids");
    const rest = this.hosts.filter(
      (host) => isAsked(host) && host.id >= Number(form.get("id_min")),
    );
    const [page, next] = [rest.slice(0, PAGE_SIZE), rest[PAGE_SIZE]];
    if (endpoint === "hosts") return replies.hostList(page, next);
    const statuses = (form.get("status") ?? "New,Active,Re-Opened").split(",");
    return replies.detectionList(page, statuses, next);
  }

  private agents(sent: string): string {
    const criterion = (field: string) => new RegExp(`"${field}"[^>]*>([^<]*)`).exec(sent)?.[1];
    const asked = criterion("qwebHostId")?.split(",").map(Number);
    const [first, next] = this.hosts.filter(
      ({ id, checkedInAt }) => checkedInAt && asked?.includes(id) && id > Number(criterion("id")),
    );
    return replies.agentList(first ? [first] : [], next);
  }
}
