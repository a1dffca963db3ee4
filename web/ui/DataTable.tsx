import type { ReactNode } from "react";
import type { Sorting } from "#web/lib/use-sorting.ts";
import { SortButton, SortSelect, ariaSort } from "./SortControls.tsx";
import classes from "./ui.module.css";

export interface Column<Row> {
  label: string;
  cell: (row: Row) => ReactNode;
  /** For numbers and buttons. */
  align?: "end";
  /** Its key among the table's `sorting`. */
  sort?: string;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** False leaves a column out. */
  columns: (Column<Row> | false)[];
  empty: ReactNode;
  sorting?: Sorting;
}

export function DataTable<Row extends { id: string | number }>(props: Props<Row>): ReactNode {
  const columns = props.columns.filter((column) => column !== false);
  const { sorting } = props;
  if (props.rows.length === 0) return props.empty;
  return (
    <>
      {sorting && <SortSelect sorting={sorting} columns={columns} />}
      <table className={classes.table} aria-label={props.label}>
        <thead>
          <tr>
            {columns.map(({ label, align, sort }) => (
              <th key={label} scope="col" data-align={align} aria-sort={ariaSort(sorting, sort)}>
                {sorting && sort ? (
                  <SortButton sorting={sorting} sort={sort} label={label} />
                ) : (
                  label
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ label, align, cell }) => (
                <td key={label} data-label={label} data-align={align}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
