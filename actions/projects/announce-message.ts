import type { Job } from "#actions/common";
import { lockTrustedProject } from "./load.ts";
import { notifyProject } from "./notify-project.ts";

/** Queued by a trigger, since a message is a plain insert. The text itself stays in the portal. */
export const announceMessage: Job<{ messageId: string }> = {
  name: "announce-message",
  async run(context, { messageId }) {
    const message = await context.tx
      .selectFrom("project_message")
      .select(["project_id", "author_id", "author_name"])
      .where("id", "=", messageId)
      .executeTakeFirstOrThrow();
    const project = await lockTrustedProject(context, message.project_id);
    await notifyProject(context, project, {
      id: messageId,
      event: "project.message",
      to: ["team", "partner", "auditor"],
      subject: `New message on ${project.name}`,
      body: `${message.author_name} wrote on ${project.name} for ${project.organisationName}.`,
      page: "/activity",
      linkLabel: "Read the message",
      actorId: message.author_id,
    });
  },
};
