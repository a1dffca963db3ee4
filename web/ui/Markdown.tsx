import { Typography } from "@mantine/core";
import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import { isTooIntricate } from "#domain/common";
import classes from "./Markdown.module.css";
import { UserText } from "./UserText.tsx";

const UNDER_PAGE: Components = { h1: "h2" };
const UNDER_PANEL: Components = { h1: "h3", h2: "h3", h3: "h4" };

interface Props {
  /** Set where the text stands under a panel's heading, and not just the page's. */
  nested?: boolean;
  children: string;
}

/** HTML in the text stays text, a script link loses its address, and no image is fetched. */
export function Markdown({ nested, children }: Props): ReactNode {
  if (isTooIntricate(children)) return <UserText>{children}</UserText>;
  return (
    <Typography className={classes.markdown}>
      <ReactMarkdown disallowedElements={["img"]} components={nested ? UNDER_PANEL : UNDER_PAGE}>
        {children}
      </ReactMarkdown>
    </Typography>
  );
}
