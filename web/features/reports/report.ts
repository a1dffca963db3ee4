import type { ReportRowFragment } from "./ReportList.generated.ts";

type AlwaysGiven = "id" | "kind" | "report_title" | "organisation_id" | "file_list" | "updated_at";

/** Hasura types every column of a view as nullable, though these never are. */
export type Report = ReportRowFragment & {
  [Column in AlwaysGiven]: NonNullable<ReportRowFragment[Column]>;
};
