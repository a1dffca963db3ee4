import { publicBrandOf } from "#actions/branding";
import {
  type Context,
  PUBLIC_ROUTE,
  type Routes,
  type Row,
  defineAction,
  transact,
} from "#actions/common";
import { notify } from "#actions/notifications";
import { type Project, newMailedLink, openMailedLink, recordActivity } from "#actions/projects";
import { loadUser, membershipsOf } from "#actions/tenancy";
import { Refusal, formatDate } from "#domain/common";
import {
  CONSENT_GIVERS,
  CONSENT_LINK_DAYS,
  type ConsentToGive,
  agreementInput,
  consentPath,
  requestConsentInput,
} from "#domain/scan-targets";
import { closeConsentLink, lackingConsent } from "./consent-requests.ts";
import { consentTo } from "./give-consent.ts";
import { lockTargetedProject } from "./load.ts";
import { wordingFor } from "./record-consent.ts";
import { namesOf } from "./records.ts";

/** Only the owner's own people, or whoever asks could send the link to themselves. */
async function loadGiver(context: Context, project: Project, id: string): Promise<Row<"user">> {
  const maySpeak = (await membershipsOf(context.tx, id)).some(
    ({ organisationId, role, isActive }) =>
      isActive && organisationId === project.organisation_id && CONSENT_GIVERS.includes(role),
  );
  if (maySpeak) return loadUser(context, id);
  throw new Refusal(`Consent must come from a current user of ${project.organisationName}.`);
}

export const requestScanConsent = defineAction(requestConsentInput, async (context, input) => {
  const project = await lockTargetedProject(context, input.projectId);
  const targets = await lackingConsent(context, project);
  if (targets.length === 0) throw new Refusal("No target is waiting for consent.");
  const { id, full_name: name, email } = await loadGiver(context, project, input.recipientId);
  const sender = await loadUser(context, context.caller.userId);

  const { token, columns } = newMailedLink(context, project, CONSENT_LINK_DAYS);
  const people = { recipient_id: id, recipient_name: name, requested_by_name: sender.full_name };
  await closeConsentLink(context, project);
  await context.tx
    .insertInto("scan_consent_request")
    .values({ ...columns, ...people })
    .execute();
  const summary = `Consent link sent to ${name} (${email})`;
  await recordActivity(context, project, { type: "consent-requested", summary });
  await notify(context, {
    event: "scan-target.consent-requested",
    organisationId: project.organisation_id,
    to: [{ name, email, path: consentPath(token) }],
    subject: `Please consent to vulnerability scans for ${project.organisationName}`,
    body:
      `${sender.full_name} asks for your consent to scan ${namesOf(targets)}. ` +
      `You need not sign in. The link works once, until ${formatDate(columns.expires_at)}.`,
    linkLabel: "Read and consent",
    secret: true,
  });
  return { projectId: project.id };
});

interface OpenLink {
  link: Row<"scan_consent_request">;
  project: Project;
  giver: Row<"user">;
}

async function openLink(context: Context, token: string): Promise<OpenLink> {
  const requests = context.tx.selectFrom("scan_consent_request").selectAll();
  const { link, project } = await openMailedLink(context, token, (hash) =>
    requests.where("token_hash", "=", hash).executeTakeFirst(),
  );
  return { link, project, giver: await loadGiver(context, project, link.recipient_id) };
}

async function describe(context: Context, token: string): Promise<ConsentToGive> {
  const { link, project, giver } = await openLink(context, token);
  return {
    brand: await publicBrandOf(context, project.organisation_id),
    organisationName: project.organisationName,
    recipientName: giver.full_name,
    requestedByName: link.requested_by_name,
    wording: wordingFor(project),
    targets: (await lackingConsent(context, project)).map(({ id, value }) => ({ id, value })),
  };
}

async function consentByLink(context: Context, token: string, targetIds: string[]): Promise<void> {
  const { project, giver } = await openLink(context, token);
  const { id, full_name: name, email } = giver;
  await consentTo(context, project, targetIds, { id, name, email, byLink: true });
  await closeConsentLink(context, project);
}

export const consentLinkRoutes: Routes = (app, { runtime }) => {
  const path = "/api/scan-consents/:token";
  const occasion = { cause: "scan-consent-link" };

  app.get<{ Params: { token: string } }>(path, PUBLIC_ROUTE, ({ params }) =>
    transact(runtime, occasion, (context) => describe(context, params.token)),
  );

  app.post<{ Params: { token: string } }>(path, PUBLIC_ROUTE, async ({ params, body }) => {
    const { targetIds } = await agreementInput.validate(body ?? {}, { abortEarly: false });
    await transact(runtime, occasion, (context) => consentByLink(context, params.token, targetIds));
    return { consented: true };
  });
};
