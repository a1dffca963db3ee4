import { isInstant } from "#domain/common";
import type { BookingService } from "./services.ts";

/** "requested" awaits the host's consent. "replaced" says that a new booking will follow. */
export type BookingChange = "booked" | "requested" | "replaced" | "cancelled" | "unreadable";

/** What either service says, named as the columns of cep_booking_event. */
export interface BookingMessage {
  change: BookingChange;
  booking_id?: string;
  replaces_id?: string;
  starts_at?: Date;
  ends_at?: Date;
  host_email?: string;
  booker_email?: string;
  reference?: string;
}

const UNREADABLE: BookingMessage = { change: "unreadable" };

function valueAt(body: unknown, path: string): unknown {
  let value = body;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

function textAt(body: unknown, path: string): string | undefined {
  const value = valueAt(body, path);
  return typeof value === "string" && /^[^\p{Cc}\p{Cs}]{1,300}$/u.test(value) ? value : undefined;
}

function instantAt(body: unknown, path: string): Date | undefined {
  const text = textAt(body, path);
  return text && isInstant(text) ? new Date(text) : undefined;
}

function calComChange(body: unknown): BookingChange | undefined {
  switch (textAt(body, "triggerEvent")) {
    case "BOOKING_CREATED":
    case "BOOKING_RESCHEDULED":
      return textAt(body, "payload.status") === "PENDING" ? "requested" : "booked";
    case "BOOKING_REQUESTED":
      return "requested";
    case "BOOKING_CANCELLED":
    case "BOOKING_REJECTED":
      return "cancelled";
    case undefined:
      return "unreadable";
    default:
      return undefined;
  }
}

function calendlyChange(body: unknown): BookingChange | undefined {
  switch (textAt(body, "event")) {
    case "invitee.created":
      return "booked";
    case "invitee.canceled":
      return valueAt(body, "payload.rescheduled") === true ? "replaced" : "cancelled";
    case undefined:
      return "unreadable";
    default:
      return undefined;
  }
}

/** Where each service puts each fact, below `payload`. */
const FORMATS = {
  "cal-com": {
    changeOf: calComChange,
    id: "uid",
    replaces: "rescheduleUid",
    start: "startTime",
    end: "endTime",
    host: "organizer.email",
    booker: "attendees.0.email",
    reference: "metadata.gatehouse",
  },
  calendly: {
    changeOf: calendlyChange,
    id: "uri",
    replaces: "old_invitee",
    start: "scheduled_event.start_time",
    end: "scheduled_event.end_time",
    host: "scheduled_event.event_memberships.0.user_email",
    booker: "email",
    reference: "tracking.utm_content",
  },
};

/** Undefined for a message that is not about a booking, such as a ping. */
export function readMessage(service: BookingService, body: unknown): BookingMessage | undefined {
  const format = FORMATS[service];
  const change = format.changeOf(body);
  if (!change) return undefined;
  const payload = valueAt(body, "payload");
  const booking_id = textAt(payload, format.id);
  if (!booking_id) return UNREADABLE;

  const replaced = textAt(payload, format.replaces);
  const starts_at = instantAt(payload, format.start);
  const ends_at = instantAt(payload, format.end);
  const hasTimes = starts_at && ends_at && starts_at < ends_at;
  return {
    change: change === "booked" && !hasTimes ? "unreadable" : change,
    booking_id,
    replaces_id: replaced === booking_id ? undefined : replaced,
    ...(hasTimes && { starts_at, ends_at }),
    host_email: textAt(payload, format.host)?.toLowerCase(),
    booker_email: textAt(payload, format.booker),
    reference: textAt(payload, format.reference),
  };
}
