import { jsonArrayFrom } from "kysely/helpers/postgres";
import { addEntry } from "#actions/audit";
import {
  CSV_TYPE,
  type CallerContext,
  type Routes,
  type Row,
  csvFile,
  sendDownload,
  transact,
} from "#actions/common";
import { asPattern, formatDate } from "#domain/common";
import { BAND_LOOKS, EDITIONS, TAG_LOOKS } from "#domain/security-assessment";
import {
  COMPARERS,
  COMPARISON_EXPORT_PATH,
  COMPARISON_FILE_NAME,
  comparisonFilter,
} from "#domain/security-comparison";
import { groupOf } from "#domain/tenancy";

type Category = Row<"security_comparison_category">;
type Cell = Pick<Row<"security_comparison_cell">, "category_slug" | "percent" | "tag">;
type Client = Row<"security_comparison"> & { cells: Cell[] };

const HEADINGS = [
  ...["Client", "Partner", "Edition", "Scored on", "Score", "Out of", "Overall (%)", "Risk"],
  "Change (percentage points)",
];

function loadClients({ tx, caller }: CallerContext, search: string): Promise<Client[]> {
  return tx
    .selectFrom("security_comparison as client")
    .selectAll()
    .select((query) =>
      jsonArrayFrom(
        query
          .selectFrom("security_comparison_cell as cell")
          .select(["category_slug", "cell.percent", "tag"])
          .whereRef("cell.organisation_id", "=", "client.id"),
      ).as("cells"),
    )
    .where("name", "ilike", asPattern(search))
    .$if(groupOf(caller.role) !== "platform", (query) =>
      query.where("partner_organisation_id", "=", caller.organisationId),
    )
    .orderBy((query) => query("result_id", "is", null))
    .orderBy("name")
    .orderBy("id")
    .execute();
}

function valuesOf(client: Client, categories: Category[]): (string | number | null)[] {
  const { edition, scored_at: scoredAt, band } = client;
  const cells = categories.map(({ slug }) =>
    client.cells.find(({ category_slug }) => category_slug === slug),
  );
  return [
    client.name,
    client.partner_name,
    edition && EDITIONS[edition].label,
    scoredAt && formatDate(scoredAt),
    client.score,
    client.max_score,
    client.percent,
    band ? BAND_LOOKS[band].label : "No score yet",
    client.change,
    ...cells.map((cell) => cell?.percent ?? null),
    ...cells.map((cell) => (cell?.tag ? TAG_LOOKS[cell.tag].label : null)),
  ];
}

async function comparisonAsCsv(context: CallerContext, search: string): Promise<Buffer> {
  const { tx, caller } = context;
  const clients = await loadClients(context, search);
  const categories = await tx
    .selectFrom("security_comparison_category")
    .selectAll()
    .orderBy("position")
    .execute();
  await addEntry(tx, {
    organisationId: caller.organisationId,
    operation: "export",
    entity: "organisation",
    entityId: caller.organisationId,
    values: { clients_compared: clients.length },
  });
  const headings = [
    ...HEADINGS,
    ...categories.map(({ name }) => `${name} (%)`),
    ...categories.map(({ name }) => `${name} (tag)`),
  ];
  const rows = [headings, ...clients.map((client) => valuesOf(client, categories))];
  return csvFile(rows);
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get(COMPARISON_EXPORT_PATH, async (request, reply) => {
    const caller = await callerOf(request, COMPARERS);
    const { search } = await comparisonFilter.validate(request.query);
    const csv = await transact(runtime, { cause: "exportComparison", caller }, (context) =>
      comparisonAsCsv(context, search),
    );
    const file = { name: COMPARISON_FILE_NAME, content_type: CSV_TYPE };
    return sendDownload(reply, file, csv);
  });
};
