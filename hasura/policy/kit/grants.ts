import { type Role, groupOf } from "#domain/tenancy";

export type Filter = Record<string, unknown>;

export const USER_ID = "X-Hasura-User-Id";
export const ORGANISATION_ID = "X-Hasura-Organisation-Id";
export const REACH = "X-Hasura-Organisation-Ids";

/** Some roles, the rows that each may touch, and the columns. */
export class Grant {
  readonly roles: readonly Role[];
  readonly conditionsFor: (role: Role) => Filter[];
  readonly columnNames: string[];

  constructor(roles: readonly Role[], conditions: Grant["conditionsFor"], columns: string[] = []) {
    this.roles = roles;
    this.conditionsFor = conditions;
    this.columnNames = columns;
  }

  /** Narrows the rows. */
  where(condition: Filter): Grant {
    const narrowed = (role: Role): Filter[] => [...this.conditionsFor(role), condition];
    return new Grant(this.roles, narrowed, this.columnNames);
  }

  /** Each argument is one or more names, separated by spaces. */
  columns(...lists: string[]): Grant {
    const names = lists.flatMap((list) => list.split(" "));
    return new Grant(this.roles, this.conditionsFor, [...this.columnNames, ...names]);
  }

  filterFor(role: Role): Filter {
    const conditions = this.conditionsFor(role).filter((each) => Object.keys(each).length > 0);
    return conditions.length > 1 ? { _and: conditions } : (conditions[0] ?? {});
  }
}

/** An auditor sees a project once there is work to claim, or once it is theirs. */
export const AUDITABLE: Filter = {
  _or: [{ open_to_auditors: { _eq: true } }, { audited_by: { _eq: USER_ID } }],
};

export const ASSIGNED: Filter = { project: { audited_by: { _eq: USER_ID } } };

interface Ownership {
  /** The column that names the owning organisation. */
  column?: string;
  /** How a row of this table reaches a project that an auditor may see. */
  forAuditor?: Filter;
}

/** The tenancy rule. `canSee` in actions/projects states it for actions. */
export function tenantFilter(role: Role, ownership: Ownership = {}): Filter {
  const { column = "organisation_id", forAuditor = { project: AUDITABLE } } = ownership;
  if (role === "auditor") return forAuditor;
  switch (groupOf(role)) {
    case "customer":
      return { [column]: { _eq: ORGANISATION_ID } };
    case "partner":
      return { [column]: { _in: REACH } };
    case "platform":
      return {};
  }
}

export function withinTenant(roles: readonly Role[], ownership?: Ownership): Grant {
  return new Grant(roles, (role) => [tenantFilter(role, ownership)]);
}

/** For content that belongs to no tenant. */
export function everyRow(roles: readonly Role[]): Grant {
  return new Grant(roles, () => []);
}
