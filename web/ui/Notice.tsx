import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { StatusColour } from "#domain/common";
import classes from "./ui.module.css";

const ICONS = {
  grey: Info,
  blue: Info,
  orange: TriangleAlert,
  green: CircleCheck,
  red: CircleAlert,
};

interface Props extends ComponentProps<"div"> {
  colour: StatusColour;
  title?: string;
}

export function Notice({ colour, title, children, ...rest }: Props): ReactNode {
  const Icon = ICONS[colour];
  return (
    <div className={classes.notice} data-colour={colour} {...rest}>
      <Icon size={20} aria-hidden />
      <div>
        {title && <strong className={classes.noticeTitle}>{title}</strong>}
        {children}
      </div>
    </div>
  );
}
