import type { ReactNode } from "react";
import classes from "./ui.module.css";

export interface Column<Row> {
  label: string;
  cell: (row: Row) => ReactNode;
  /** For numbers and buttons. */
  align?: "end";
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** False leaves a column out. */
  columns: (Column<Row> | false)[];
  empty: ReactNode;
}

export function DataTable<Row extends { id: string | number }>(props: Props<Row>): ReactNode {
  const columns = props.columns.filter((column) => column !== false);
  if (props.rows.length === 0) return props.empty;
  return (
    <table className={classes.table} aria-label={props.label}>
      <thead>
        <tr>
          {columns.map(({ label, align }) => (
            <th key={label} scope="col" data-align={align}>
              {label}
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
  );
}
