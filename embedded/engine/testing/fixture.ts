import type { Metadata, RuleMetadata, TableMetadata } from "../metadata/types.ts";

export const NORTH = "00000000-0000-4000-8000-00000000000a";
export const SOUTH = "00000000-0000-4000-8000-00000000000b";
export const EAST = "00000000-0000-4000-8000-00000000000c";

export const SCHEMA_SQL = `
  create type mood as enum ('calm', 'busy');
  create table team (id uuid primary key, name text not null);
  create table "user" (id int primary key, team_id uuid references team, name text not null);
  create table board (
    id int generated always as identity primary key,
    team_id uuid not null references team,
    title text not null,
    shout text generated always as (upper(title)) stored,
    mood mood not null default 'calm',
    tags text[] not null default '{}',
    settings jsonb,
    due date,
    budget numeric,
    is_public boolean not null default false,
    unique (id, team_id)
  );
  comment on table board is 'A wall of cards.';
  comment on column board.title is 'Shown on top.';
  create table card (
    id int primary key,
    board_id int not null,
    team_id uuid not null,
    author text not null,
    points int,
    spent int,
    is_editable boolean not null default true,
    foreign key (board_id, team_id) references board (id, team_id) on delete cascade
  );
  create function sign_card() returns trigger language plpgsql as $$ begin
    if new.points < 0 then raise 'Points cannot be negative.' using errcode = '22023'; end if;
    if new.points = 13 then raise 'A private reason.'; end if;
    new.author := coalesce(
      new.author, nullif(current_setting('hasura.user', true), '')::json ->> 'x-hasura-user-id', 'nobody');
    return new;
  end $$;
  create trigger sign_card before insert or update on card for each row execute function sign_card();

  create view board_total as
    select b.id, b.team_id, (select sum(c.points)::int from card c
      where c.board_id = b.id and c.team_id = b.team_id) as points
    from board b;
  create view team_rank as
    select team_id, rank() over (order by count(*) desc)::int as place from card group by team_id;
  create view card_count as
    select team_id, count(*)::int as cards from card group by team_id
    union all select '${EAST}', count(*)::int from card;
  create function member_count(board_row board) returns int language sql stable
    as 'select count(*)::int from "user" where team_id = board_row.team_id';
  create function label(board_row board, prefix text default '#', suffix text default '')
    returns text language sql stable as 'select prefix || board_row.title || suffix';
  create schema archive;
  create table archive.note (id int primary key, body text);`;

export const ROWS_SQL = `
  truncate team, archive.note restart identity cascade;
  insert into team values ('${NORTH}', 'North'), ('${SOUTH}', 'South'), ('${EAST}', 'East');
  insert into "user" values (1, '${NORTH}', 'Nia'), (2, '${SOUTH}', 'Sam');
  insert into board (team_id, title, due) values
    ('${NORTH}', 'Plans', '2030-01-02'), ('${NORTH}', 'Ideas', null), ('${SOUTH}', 'Secrets', '2030-01-01');
  insert into card (id, board_id, team_id, points, spent) values
    (1, 1, '${NORTH}', 3, 3), (2, 1, '${NORTH}', 5, 1), (3, 3, '${SOUTH}', 8, null);
  insert into archive.note values (1, 'Old');`;

const OWN_TEAM = { team_id: { _eq: "X-Hasura-Team-Id" } };
const COACHED_TEAMS = { team_id: { _in: "X-Hasura-Team-Ids" } };

function readable(
  memberFilter: RuleMetadata = OWN_TEAM,
): Pick<TableMetadata, "select_permissions"> {
  const everything = { columns: "*", allow_aggregations: true } as const;
  return {
    select_permissions: [
      { role: "member", permission: { ...everything, filter: memberFilter } },
      { role: "coach", permission: { ...everything, filter: COACHED_TEAMS } },
    ],
  };
}

function board(): TableMetadata {
  const total = { remote_table: "board_total", column_mapping: { id: "id", team_id: "team_id" } };
  const cardKey = { table: "card", columns: ["board_id", "team_id"] };
  const filter = { _or: [OWN_TEAM, { is_public: { _eq: true } }] };
  const columns = ["title", "mood", "tags", "settings", "due", "budget"];
  return {
    table: "board",
    object_relationships: [
      { name: "team", using: { foreign_key_constraint_on: "team_id" } },
      { name: "total", using: { manual_configuration: total } },
    ],
    array_relationships: [{ name: "cards", using: { foreign_key_constraint_on: cardKey } }],
    computed_fields: [
      { name: "member_count", definition: { function: "member_count" } },
      { name: "label", definition: { function: "label" } },
    ],
    select_permissions: [
      {
        role: "member",
        permission: { columns: "*", computed_fields: ["member_count", "label"], filter },
      },
      { role: "coach", permission: { columns: ["id", "title"], filter: COACHED_TEAMS, limit: 2 } },
    ],
    insert_permissions: [
      { role: "member", permission: { columns, check: {}, set: { team_id: "X-Hasura-Team-Id" } } },
    ],
  };
}

function card(): TableMetadata {
  const editable = { ...OWN_TEAM, is_editable: { _eq: true } };
  const ownBoard = { board: OWN_TEAM };
  const balanced = { points: { _ceq: "spent" }, board: { team: { name: { _eq: "North" } } } };
  return {
    table: "card",
    object_relationships: [
      { name: "board", using: { foreign_key_constraint_on: ["board_id", "team_id"] } },
    ],
    select_permissions: [
      ...(readable().select_permissions ?? []),
      { role: "reviewer", permission: { columns: ["id"], filter: balanced } },
    ],
    insert_permissions: [
      {
        role: "member",
        permission: { columns: ["id", "board_id", "team_id", "points"], check: ownBoard },
      },
    ],
    update_permissions: [
      {
        role: "member",
        permission: { columns: ["points"], filter: editable, check: { points: { _lt: 100 } } },
      },
    ],
    delete_permissions: [{ role: "member", permission: { filter: editable } }],
  };
}

export function metadataFor(tables: TableMetadata[]): Metadata {
  const configuration = { connection_info: { database_url: { from_env: "DATABASE_URL" } } };
  return { version: 3, sources: [{ name: "default", kind: "postgres", configuration, tables }] };
}

/** Two tenants' boards and cards. A member has one team, and a coach has several. */
export function fixtureMetadata(): Metadata {
  return metadataFor([
    { table: "team" },
    { table: "user", ...readable() },
    board(),
    card(),
    { table: "board_total", ...readable() },
    { table: "team_rank", ...readable() },
    { table: "card_count", ...readable() },
    { table: { schema: "archive", name: "note" } },
  ]);
}

export function member(teamId: string): Record<string, string> {
  return { "x-hasura-role": "member", "x-hasura-team-id": teamId, "x-hasura-user-id": "1" };
}

export function coach(...teamIds: string[]): Record<string, string> {
  return { "x-hasura-role": "coach", "x-hasura-team-ids": `{${teamIds.join(",")}}` };
}
