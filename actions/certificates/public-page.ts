import { PUBLIC_ROUTE, type Routes, type Runtime, isTokenShaped } from "#actions/common";
import { type PublicCertificate, detailsOf, standingOf } from "#domain/certificates";
import { Refusal, dayOf } from "#domain/common";
import { selectOwnCertificates } from "./own-certificates.ts";

async function describe(
  { database, firmName }: Runtime,
  token: string,
): Promise<PublicCertificate> {
  const query = selectOwnCertificates(database).where("public_token", "=", token);
  const certificate = isTokenShaped(token) ? await query.executeTakeFirst() : undefined;
  if (!certificate) throw new Refusal("No certificate has this link.", "not-found");
  return {
    standing: standingOf(certificate, dayOf(new Date())),
    ...detailsOf(certificate),
    firmName,
  };
}

export const publicCertificateRoutes: Routes = (app, { runtime }) => {
  app.get<{ Params: { token: string } }>("/api/certificates/:token", PUBLIC_ROUTE, (request) =>
    describe(runtime, request.params.token),
  );
};
