import { Checkbox, Flex, Input, NativeSelect, Radio, Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { type ChoiceType, detailsPrompt, optionsOf } from "#domain/question-sets";
import classes from "./answers.module.css";
import type { InputProps } from "./input-props.ts";

function Choices({ type, answer, onChange, labelledBy, field }: InputProps<ChoiceType>): ReactNode {
  const { id, error } = field("main");
  const chosen = answer.choices ?? [];
  const options = optionsOf(type);
  const input = type.type === "Yes_No" ? "RADIO" : type.input;
  const choose = (choices: string[]): void => onChange({ ...answer, choices });

  if (input === "DROPDOWN") {
    return (
      <NativeSelect
        id={id}
        error={error}
        size="md"
        aria-labelledby={labelledBy}
        data={[{ value: "", label: "Choose…" }, ...options]}
        value={chosen[0] ?? ""}
        onChange={({ currentTarget: { value } }) => choose(value ? [value] : [])}
      />
    );
  }

  const Control = input === "RADIO" ? Radio : Checkbox;
  const toggled = (pressed: string): string[] =>
    options
      .map(({ value }) => value)
      .filter((value) => chosen.includes(value) !== (value === pressed));
  return (
    <div>
      <Flex
        id={id}
        role={input === "RADIO" ? "radiogroup" : "group"}
        aria-labelledby={labelledBy}
        aria-describedby={error && `${id}-error`}
        direction={type.type === "Yes_No" ? "row" : "column"}
        gap="xs"
      >
        {options.map(({ value, label }) => (
          <Control
            key={value}
            className={classes.option}
            name={id}
            label={label}
            checked={chosen.includes(value)}
            onChange={() => choose(input === "RADIO" ? [value] : toggled(value))}
          />
        ))}
      </Flex>
      {error && (
        <Input.Error id={`${id}-error`} size="md" mt={6}>
          {error}
        </Input.Error>
      )}
    </div>
  );
}

export function ChoiceInput(props: InputProps<ChoiceType>): ReactNode {
  const { type, answer, onChange, field } = props;
  const prompt = detailsPrompt(type, answer);
  return (
    <>
      <Choices {...props} />
      {prompt && (
        <Textarea
          {...field("details")}
          size="md"
          label={prompt.label}
          labelProps={{ fz: "sm", mb: 4 }}
          autosize
          minRows={3}
          value={answer.details ?? ""}
          onChange={(event) => onChange({ ...answer, details: event.currentTarget.value })}
        />
      )}
    </>
  );
}
