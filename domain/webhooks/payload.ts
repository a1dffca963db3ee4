import { projectPath } from "#domain/projects";
import { READINESS_PATH } from "#domain/readiness";
import { WEBHOOKS_PATH } from "./limits.ts";

/** It rises only when a field is removed or changes its meaning. */
const PAYLOAD_VERSION = 1;

/** What was recorded when an event happened. docs/webhooks.md lists each event's other facts. */
export interface EventData {
  organisation: { id: string; name: string };
  project?: { id: number; name: string; type: string };
  [fact: string]: unknown;
}

export interface Message {
  id: string;
  event: string;
  data: EventData;
  created_at: Date | string;
}

export interface Payload {
  type: string;
  version: number;
  timestamp: string;
  data: EventData & { url: string };
}

/** The same at every attempt, so that a receiver can tell a repeat. */
export function messageId({ id }: Pick<Message, "id">): string {
  return `msg_${id.replaceAll("-", "")}`;
}

function pathOf({ event, data: { organisation, project } }: Message): string {
  if (event === "readiness.changed") return `${READINESS_PATH}?org=${organisation.id}`;
  if (!project) return WEBHOOKS_PATH;
  const { id, type } = project;
  return projectPath("partner", { id, project_type_id: type, organisation_id: organisation.id });
}

/** The body of a message. The sender and the log both make it here. */
export function payloadOf(message: Message, portalUrl: string): Payload {
  return {
    type: message.event,
    version: PAYLOAD_VERSION,
    timestamp: new Date(message.created_at).toISOString(),
    data: { ...message.data, url: portalUrl + pathOf(message) },
  };
}
