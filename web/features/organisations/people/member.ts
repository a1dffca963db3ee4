import type { MemberFragment } from "./MemberList.generated.ts";

const ALWAYS_SET = [
  "id",
  "organisation",
  "role",
  "name",
  "family_name",
  "full_name",
  "email",
] as const;

export type Member = MemberFragment & {
  [Column in (typeof ALWAYS_SET)[number]]: NonNullable<MemberFragment[Column]>;
};

/** GraphQL types every column of a view as nullable. */
export function isWhole(row: MemberFragment): row is Member {
  return ALWAYS_SET.every((column) => row[column] !== null);
}
