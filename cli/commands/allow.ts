import { type Tx, nameInAudit } from "#actions/common";
import {
  type Purpose,
  type StoredAllowance,
  addAllowance,
  listAllowances,
  removeAllowances,
} from "#actions/scanners";
import { joined } from "#domain/common";
import { withDatabase } from "../database.ts";
import { printProgress, printResult } from "../output.ts";

function describe({ range, ports, purpose, note }: StoredAllowance): string {
  return joined("  ", range, `ports ${ports}`, purpose === "webhooks" && "for webhooks", note);
}

function purposeOf({ webhooks }: { webhooks?: boolean }): Purpose {
  return webhooks ? "webhooks" : "scans";
}

function asOperator<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
  return withDatabase((database) =>
    database.transaction().execute(async (tx) => {
      await nameInAudit(tx, { cause: "gatehouse allow" });
      return work(tx);
    }),
  );
}

export async function list(): Promise<void> {
  const allowances = await asOperator(listAllowances);
  if (allowances.length === 0) printProgress("No range is allowed.");
  else printResult(allowances.map(describe).join("\n"));
}

export async function add(
  range: string,
  options: { ports: string; note?: string; webhooks?: boolean },
): Promise<void> {
  const added = await asOperator((tx) =>
    addAllowance(tx, { range, ...options, purpose: purposeOf(options) }),
  );
  printResult(`Allowed ${describe(added)}`);
}

export async function remove(
  range: string,
  options: { ports?: string; webhooks?: boolean },
): Promise<void> {
  const removed = await asOperator((tx) =>
    removeAllowances(tx, { range, ...options, purpose: purposeOf(options) }),
  );
  if (removed.length === 0) throw new Error("No allowance matches. See: gatehouse allow list");
  printResult(removed.map((each) => `Removed ${describe(each)}`).join("\n"));
}
