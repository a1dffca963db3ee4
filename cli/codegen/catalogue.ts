import pg from "pg";

export interface Column {
  table: string;
  name: string;
  /** Postgres's name for the type. An array's starts with an underscore. */
  type: string;
  isNullable: boolean;
  hasDefault: boolean;
}

export interface Catalogue {
  columns: Column[];
  /** Each enum type's labels, by its name. */
  enums: Record<string, string[]>;
}

const COLUMNS = `
  select
    case table_schema when 'public' then '' else table_schema || '.' end || table_name as table,
    column_name as name,
    udt_name as type,
    is_nullable = 'YES' as "isNullable",
    column_default is not null or is_identity = 'YES' or is_generated <> 'NEVER' as "hasDefault"
  from information_schema.columns
  where table_schema in ('public', 'private')
  order by table_schema desc, table_name::text collate "C", ordinal_position`;

const ENUMS = `
  select typname as name, array_agg(enumlabel::text order by enumsortorder) as labels
  from pg_enum join pg_type on pg_type.oid = enumtypid
  where typnamespace = 'public'::regnamespace
  group by typname order by typname`;

export async function readCatalogue(databaseUrl: string): Promise<Catalogue> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    const columns = await client.query<Column>(COLUMNS);
    const enums = await client.query<{ name: string; labels: string[] }>(ENUMS);
    return {
      columns: columns.rows,
      enums: Object.fromEntries(enums.rows.map(({ name, labels }) => [name, labels])),
    };
  } finally {
    await client.end();
  }
}
