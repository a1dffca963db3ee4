import { sql } from "kysely";
import { type Row, type Tx, defineAction } from "#actions/common";
import { lockOrganisation } from "#actions/tenancy";
import {
  type ErasureStanding,
  erasureObstacle,
  organisationDataInput,
} from "#domain/organisation-data";
import type { ErasurePreview } from "../../generated/actions.ts";
import { bind } from "../bind.ts";
import { planTables } from "./catalogue.ts";
import { loadScrubber } from "./mentions.ts";
import { countRows } from "./rows.ts";
import { OF_OWN_SALE, OWN } from "./rules.ts";
import { loadSubject } from "./subject.ts";

/** Runs each of `sources`, written as "table where …", and gives its number of rows. */
async function countEach<Name extends string>(
  tx: Tx,
  sources: Record<Name, string>,
  ids: Record<string, string | string[]>,
): Promise<Record<Name, number>> {
  const counts = Object.entries<string>(sources).map(
    ([name, source]) => `(select count(*)::integer from ${source}) as "${name}"`,
  );
  const { rows } = await bind(`select ${counts.join(", ")}`, ids).execute(tx);
  return rows[0] as Record<Name, number>;
}

const HOLDS = {
  clients: "organisation_relation where partner_organisation_id = :id",
  cardPayments: `card_payment where ${OWN} and (state in ('open', 'clearing') or (
    stripe_status not in ('canceled', 'incomplete_expired') and not cancel_at_period_end))`,
  chargesForOthers: `charge where ${OWN} and invoice_id is null
    and subscription_id is not null and not ${OF_OWN_SALE}`,
};

const KEPT = {
  peopleKept: `"user" where id <> all(:people)
    and id in (select user_id from membership where ${OWN})`,
  invoicesKept: `invoice where ${OWN}`,
  chargesDropped: `charge where ${OWN} and invoice_id is null`,
};

export async function obstacleTo(tx: Tx, it: Row<"organisation">): Promise<string | undefined> {
  const standing: ErasureStanding = {
    name: it.name,
    isFirm: it.organisation_type === "PLATFORM" || it.direct,
    isActive: it.state === "ORG_STATE_ACTIVE",
    ...(await countEach(tx, HOLDS, { id: it.id })),
  };
  return erasureObstacle(standing);
}

export async function previewErasure(tx: Tx, it: Row<"organisation">): Promise<ErasurePreview> {
  await sql`set local jit = off`.execute(tx);
  const subject = await loadSubject(tx, it.id);
  return {
    obstacle: (await obstacleTo(tx, it)) ?? null,
    erased: await countRows(tx, subject, (await planTables(tx)).erased),
    people: subject.people.length,
    names: (await loadScrubber(tx, subject)).terms.sort(),
    ...(await countEach(tx, KEPT, subject)),
  };
}

export const erasurePreview = defineAction(organisationDataInput, async (context, input) =>
  previewErasure(context.tx, await lockOrganisation(context, input.organisationId)),
);
