import { Text, type TextProps } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

/** Something that a person typed: its line breaks are kept, and long words cannot widen the page. */
export function UserText(props: TextProps & { children: ReactNode }): ReactNode {
  return <Text size="sm" className={classes.userText} {...props} />;
}
