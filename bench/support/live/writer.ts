// Writes that each leave a numbered mark, by which a subscriber shows that it has seen them.
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { uniqueWord } from "../../../tests/support/tenants.ts";
import type { Client, Person } from "../estate/people.ts";

export interface Tenant {
  client: Client;
  customer: Person;
}

const OF_TENANT = `
  with given as (
    select $1::text as mark, $2::integer as project, $3::uuid as organisation, $4::uuid as person
  )`;

/** They fire the product's triggers, so the jobs and audit entries that follow are in the load. */
const STATEMENTS = {
  answer: `${OF_TENANT}
    update ce_project_answer set answer = jsonb_build_object('text', mark), version = version + 1
    from given where id = (
      select min(id::text)::uuid from ce_project_answer where project_id = $2 and editable
    )`,
  message: `${OF_TENANT}
    insert into project_message (project_id, body) select project, mark from given`,
  notification: `${OF_TENANT}
    insert into inbox_item (
      notification_id, organisation_id, user_id, role, member_organisation_id, event, subject, body,
      link_label, link_path, created_at
    )
    select gen_random_uuid(), organisation, person, 'customer', organisation, 'bench', mark, 'News',
      'Open', '/', now()
    from given`,
  project: `${OF_TENANT}
    update project set name = mark, stage_entered_at = now() from given where id = given.project`,
};

export type Kind = keyof typeof STATEMENTS;

const KINDS = Object.keys(STATEMENTS) as Kind[];

/** A prime, so that one write's tenant is far from the last one's, and all get their turn. */
const STRIDE = 73;

export interface Write {
  number: number;
  kind: Kind;
  tenant: Tenant;
  /** When the commit was sent. */
  committedAt: number;
}

/** It has one connection, so a result that shows one write has seen all the earlier ones. */
export class Writer {
  private readonly writes: Write[] = [];
  private readonly prefix = `mark-${uniqueWord()}-`;
  private readonly marks = new RegExp(`${this.prefix}(\\d+)`, "g");
  private readonly connection: pg.Client;
  /** Told of each write just before it commits. */
  onCommit: (write: Write) => void = () => undefined;

  constructor(connection: pg.Client) {
    this.connection = connection;
  }

  writesShownIn(text: string): Write[] {
    return [...text.matchAll(this.marks)].flatMap(
      ([, number]) => this.writes[Number(number)] ?? [],
    );
  }

  async write(kind: Kind, tenant: Tenant): Promise<void> {
    const { connection } = this;
    const { client, customer } = tenant;
    const number = this.writes.length;
    await connection.query("begin");
    await connection.query("select set_config('hasura.user', $1, true)", [
      JSON.stringify(customer.session.variables),
    ]);
    const values = [this.prefix + number, client.assessmentId, client.id, customer.id];
    const { rowCount } = await connection.query(STATEMENTS[kind], values);
    if (rowCount !== 1) throw new Error(`Writing one ${kind} changed ${rowCount} rows.`);
    const write = { number, kind, tenant, committedAt: performance.now() };
    this.writes.push(write);
    this.onCommit(write);
    await connection.query("commit");
  }

  /** Writes to a timetable, and gives the rate that it reached. */
  async keepWriting(tenants: Tenant[], perSecond: number, seconds: number): Promise<number> {
    const start = performance.now();
    const total = perSecond * seconds;
    for (let turn = 0; turn < total; turn += 1) {
      await sleep(Math.max(start + ((turn + 1) * 1000) / perSecond - performance.now(), 0));
      const [kind, tenant] = [
        KINDS[turn % KINDS.length],
        tenants[(turn * STRIDE) % tenants.length],
      ];
      if (kind && tenant) await this.write(kind, tenant);
    }
    return (total * 1000) / (performance.now() - start);
  }
}
