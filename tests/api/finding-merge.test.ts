// These run the service's own functions in a transaction that is then undone.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { addDays } from "date-fns/addDays";
import { subDays } from "date-fns/subDays";
import fc from "fast-check";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { type Context, onOccasion, transact } from "#actions/common";
import {
  fetchExploitedList,
  loadExploitedList,
  recordScan,
  reviewFindings,
} from "#actions/findings";
import { plusDays } from "#domain/common";
import type { ReportBatch } from "#domain/findings";
import { recordOf, scanningProject } from "../support/findings.ts";
import { serviceOnProduct } from "../support/service.ts";
import { customer, tenant } from "./support/cast.ts";

const service = serviceOnProduct();
afterAll(() => service.close());

const project = { id: await scanningProject(tenant), organisation_id: tenant.client.id };
const UNDO = new Error("Undo");

async function trying(work: (context: Context) => Promise<void>): Promise<void> {
  await transact(service.runtime, { cause: "test" }, async (context) => {
    await work(context);
    throw UNDO;
  }).catch((error: unknown) => {
    if (error !== UNDO) throw error;
  });
}

const record = (context: Context, ...batches: ReportBatch[]) =>
  recordScan(context, project, { origin: "import", name: "Scan", source: "nessus" }, batches);

const findings = ({ tx }: Context) =>
  tx.selectFrom("finding").selectAll().where("project_id", "=", project.id).execute();

async function news({ tx }: Context) {
  const items = await tx
    .selectFrom("inbox_item")
    .select(["event", "subject"])
    .where("user_id", "=", customer.id)
    .where("event", "like", "external-scanning.%")
    .execute();
  return items.map(({ event, subject }) => `${event}: ${subject}`).sort();
}

test("whatever order reports arrive in, the findings end as if they had come in order", async () => {
  const hosts = ["a.test", "b.test"];
  const keys = hosts.flatMap((host) => [`${host} 1`, `${host} 2`]);
  const report = fc.record({
    seen: fc.subarray(keys),
    covered: fc.subarray(hosts),
    arrival: fc.nat(),
  });
  const start = subDays(new Date(), 30);
  const property = fc.asyncProperty(fc.array(report, { minLength: 2, maxLength: 5 }), (reports) =>
    trying(async (context) => {
      const dated = reports.map((each, index) => ({ ...each, at: addDays(start, index) }));
      const expected = new Map<string, { first: Date; last: Date; status: string }>();
      for (const { seen, covered, at } of dated) {
        for (const [key, finding] of expected) {
          if (covered.some((host) => key.startsWith(host))) finding.status = "Remediated";
        }
        for (const key of seen) {
          expected.set(key, { first: expected.get(key)?.first ?? at, last: at, status: "Open" });
        }
      }

      for (const { seen, covered, at } of dated.toSorted((a, b) => a.arrival - b.arrival)) {
        await record(context, {
          records: seen.map((key) => recordOf({ host: key.split(" ")[0], title: key })),
          coverage: covered.map((host) => ({ asset: host, host })),
          scannedAt: at,
        });
      }
      const stored = (await findings(context)).map(
        ({ title, first_seen_at: first, last_seen_at: last, status }) =>
          [title, { first, last, status }] as const,
      );
      expect(new Map(stored)).toEqual(expected);

      const { rows } = await sql<{ counted: number; charted: number }>`
        select high as counted, coalesce((
          select high from finding_trend where project_id = ${project.id} order by day desc limit 1
        ), 0) as charted
        from finding_summary where project_id = ${project.id}`.execute(context.tx);
      const open = [...expected.values()].filter(({ status }) => status === "Open").length;
      expect(rows).toEqual([{ counted: open, charted: open }]);
    }),
  );
  await fc.assert(property, { seed: 4, numRuns: 25 });
});

test("a finding's rows are united, whether they are in one batch or two", () =>
  trying(async (context) => {
    const row = (cve: string, cvss3Score: number) => recordOf({ cves: [cve], cvss3Score });
    const { metadata } = await record(
      context,
      { records: [row("CVE-2021-44228", 5), row("CVE-2020-0002", 9.1)], coverage: [] },
      { records: [row("CVE-2020-0003", 7)], coverage: [], skipped: { "No host": 2 } },
    );
    expect(metadata).toMatchObject({ records: 3, merged: 2, added: 1, skipped: { "No host": 2 } });
    expect(await findings(context)).toMatchObject([
      {
        cves: ["CVE-2020-0002", "CVE-2020-0003", "CVE-2021-44228"],
        cvss3_score: "9.1",
        known_exploited: true,
      },
    ]);
  }));

test("no text can break out of its column, and each column gets its own value", () =>
  trying(async (context) => {
    const given = {
      title: "Tab\t, quote ' and \\N \x1f\x1e Łódź",
      host: "a.test",
      port: 8443,
      protocol: "udp",
      location: "GET /",
      category: "Web",
      evidence: "One\nTwo\x1e",
    };
    const more = { cvss3Vector: "AV:N", fixReleasedOn: "2026-01-02", lacksFix: true };
    await record(context, {
      records: [recordOf({ ...given, ...more, checkId: "7" })],
      coverage: [],
    });
    expect(await findings(context)).toMatchObject([
      {
        ...given,
        title: "Tab\t, quote ' and \\N    Łódź",
        evidence: "One\nTwo ",
        check_id: "7",
        cvss3_vector: "AV:N",
        fix_released_on: "2026-01-02",
        lacks_fix: true,
        signed_in: false,
      },
    ]);
  }));

test("a report from a clock that runs ahead cannot outrank later scans", () =>
  trying(async (context) => {
    await record(context, {
      records: [recordOf()],
      coverage: [],
      scannedAt: new Date("2999-01-01"),
    });
    expect(await findings(context)).toMatchObject([{ last_seen_at: context.now }]);
  }));

test("as days pass, fixes fall overdue and acceptances end, and the team is told once", () =>
  trying(async (context) => {
    const records = [
      recordOf({ title: "Late" }),
      recordOf({ title: "Lived with", severity: "low" }),
    ];
    await record(context, { records, coverage: [] });
    await context.tx
      .updateTable("finding")
      .set({ status: "Mitigated", accepted_reason: "For now" })
      .set({ accepted_until: plusDays(context.today, 14) })
      .where("project_id", "=", project.id)
      .where("title", "=", "Lived with")
      .execute();
    const standingAfter = async (days: number) => {
      const later = await onOccasion(context, { cause: "test", now: addDays(context.now, days) });
      await reviewFindings.run(later, { projectId: project.id });
      return (await findings(later)).map(({ status, priority }) => `${priority} ${status}`).sort();
    };

    expect(await standingAfter(14)).toEqual(["2 Open", "5 Mitigated"]);
    expect(await standingAfter(15)).toEqual(["1 Open", "5 Open"]);
    await standingAfter(16);
    expect(await news(context)).toEqual([
      "external-scanning.acceptance-ended: 1 finding is open again",
      "external-scanning.overdue: 1 finding is now overdue",
      "external-scanning.urgent: 1 urgent finding in Our external scanning",
    ]);
  }));

const CATALOGUE = "cveID,vulnerabilityName,dateAdded\nCVE-2031-1234,A flaw,2026-01-05\n";

test("a new exploited list raises what it adds, and lowers what it drops", () =>
  trying(async (context) => {
    const records = ["CVE-2031-1234", "CVE-2021-44228"].map((cve) =>
      recordOf({ title: cve, cves: [cve], severity: "medium" }),
    );
    await record(context, { records, coverage: [] });
    await loadExploitedList(context, Buffer.from(CATALOGUE), "kev.csv");
    await reviewFindings.run(context, { projectId: project.id });
    const found = await findings(context);
    expect(found.map(({ title, priority }) => `${title} ${priority}`).sort()).toEqual([
      "CVE-2021-44228 4",
      "CVE-2031-1234 1",
    ]);
    expect(await news(context)).toContain(
      "external-scanning.urgent: 1 finding is now known to be exploited",
    );
  }));

test("the feed is fetched only where one is set, and a bad reply keeps the last list", async () => {
  const feed = createServer(({ url }, response) =>
    response.end(url === "/kev.csv" ? CATALOGUE : '{"vulnerabilities": [{"cveID": "CVE-20'),
  );
  await once(feed.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(feed.address() as AddressInfo).port}`;
  await trying(async (context) => {
    const entries = async () =>
      (await context.tx.selectFrom("known_exploited_vulnerability").select("id").execute()).length;
    await fetchExploitedList.run(context, {});
    const cut = fetchExploitedList.run({ ...context, kevFeedUrl: `${origin}/cut` }, {});
    await expect(cut).rejects.toThrow("cut short");
    expect(await entries()).toBe(3);
    await fetchExploitedList.run({ ...context, kevFeedUrl: `${origin}/kev.csv` }, {});
    expect(await entries()).toBe(1);
  }).finally(() => feed.close());
});
