import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { StatusColour } from "#domain/common";
import classes from "./scanning.module.css";

export interface CountTile {
  label: string;
  detail: string;
  /** Null where nothing is known, which must not be shown as zero. */
  count: number | null;
  /** The list that it counts. */
  to: string;
  /** Worn only while the count is above zero. */
  colour?: StatusColour;
  isCurrent?: boolean;
}

export function CountTiles({ tiles }: { tiles: CountTile[] }): ReactNode {
  return (
    <ul className={classes.tiles}>
      {tiles.map(({ label, detail, count, to, colour, isCurrent }) => (
        <li key={label}>
          <Link
            to={to}
            className={classes.tile}
            data-colour={count ? colour : undefined}
            aria-current={isCurrent === true || undefined}
            preventScrollReset={isCurrent !== undefined}
          >
            <b>{count?.toLocaleString("en-GB") ?? "?"}</b>{" "}
            <span>
              <strong>{label}</strong> <small>{detail}</small>
            </span>
            <ChevronRight size={18} aria-hidden />
          </Link>
        </li>
      ))}
    </ul>
  );
}
