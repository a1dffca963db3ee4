import {
  Button,
  Checkbox,
  Group,
  Input,
  NativeSelect,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { MAX_TABLE_ROWS, type TableColumn, type TableType, hasNone } from "#domain/question-sets";
import classes from "./answers.module.css";
import type { InputProps } from "./input-props.ts";

interface CellProps {
  column: TableColumn;
  id: string;
  error: string | undefined;
  value: string;
  onChange: (event: { currentTarget: { value: string } }) => void;
}

function Cell({ column, ...input }: CellProps): ReactNode {
  const flex = column.kind === "quantity" ? "0 0 84px" : "1 1 160px";
  const shared = { ...input, flex, label: column.label, labelProps: { fz: "xs" } };
  if (column.kind === "choice") {
    const data = [{ value: "", label: "Choose…" }, ...(column.options ?? [])];
    return <NativeSelect {...shared} data={data} />;
  }
  return (
    <TextInput
      {...shared}
      inputMode={column.kind === "quantity" ? "numeric" : undefined}
      placeholder={column.example && `e.g. ${column.example}`}
    />
  );
}

export function TableInput(props: InputProps<TableType>): ReactNode {
  const { type, answer, onChange, labelledBy, field } = props;
  const rows = answer.rows?.length ? answer.rows : [{}];
  const isNone = hasNone(type, answer);
  const main = field("main");

  // The focus goes to the last row, since the button that had it may have gone.
  const resize = (next: Record<string, string>[]): void => {
    flushSync(() => onChange({ rows: next }));
    const firstCell = `${Math.max(next.length - 1, 0)}-${type.columns[0]?.key}`;
    document.getElementById(field(firstCell).id)?.focus();
  };

  const editors = rows.map((row, index) => (
    <fieldset key={index} className={classes.row} aria-label={`${type.rowName} ${index + 1}`}>
      <Group justify="space-between">
        <Text size="sm" fw={600} aria-hidden>
          Row {index + 1}
        </Text>
        <Button
          variant="subtle"
          size="compact-sm"
          aria-label={`Remove ${type.rowName} ${index + 1}`}
          onClick={() => resize(rows.toSpliced(index, 1))}
        >
          Remove
        </Button>
      </Group>
      {type.columns.map((column) => (
        <Cell
          key={column.key}
          column={column}
          {...field(`${index}-${column.key}`)}
          value={row[column.key] ?? ""}
          onChange={({ currentTarget: { value } }) =>
            onChange({ rows: rows.with(index, { ...row, [column.key]: value }) })
          }
        />
      ))}
    </fieldset>
  ));

  return (
    <Stack id={main.id} role="group" aria-labelledby={labelledBy} gap="xs">
      {!isNone && editors}
      {main.error && <Input.Error size="md">{main.error}</Input.Error>}
      <Group>
        {!isNone && (
          <Button
            variant="default"
            leftSection={<Plus size={16} aria-hidden />}
            disabled={rows.length >= MAX_TABLE_ROWS}
            onClick={() => resize([...rows, {}])}
          >
            {rows.length >= MAX_TABLE_ROWS ? `At most ${MAX_TABLE_ROWS} rows` : "Add another row"}
          </Button>
        )}
        {type.noneLabel && (
          <Checkbox
            label={type.noneLabel}
            checked={isNone}
            onChange={(event) => onChange({ ...answer, none: event.currentTarget.checked })}
          />
        )}
      </Group>
    </Stack>
  );
}
