import { Bell } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useLive } from "#web/lib/use-live.ts";
import { UnreadCountDocument } from "./InboxButton.generated.ts";
import classes from "./inbox.module.css";

const MOST_SHOWN = 99;

export function InboxButton(): ReactNode {
  const unread = useLive(UnreadCountDocument, {}).data?.unread.aggregate?.count ?? 0;
  const shown = unread > MOST_SHOWN ? `${MOST_SHOWN}+` : unread;
  const label = unread > 0 ? `Inbox, ${shown} unread` : "Inbox";
  return (
    <Link to="/inbox" className={classes.bell} aria-label={label} title={label}>
      <Bell size={20} aria-hidden />
      {unread > 0 && <span className={classes.count}>{shown}</span>}
    </Link>
  );
}
