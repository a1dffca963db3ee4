import { CREDENTIAL_ROUTE, MAILING_ROUTE, type TokenRequest, parseBody } from "#actions/accounts";
import { PUBLIC_ROUTE, type Routes } from "#actions/common";
import { type SignUpLink, finishSignUpInput, signUpInput } from "#domain/sign-up";
import { beginSignUp } from "./begin.ts";
import { finishSignUp, openLink } from "./finish.ts";
import { findOpenPartner } from "./pending.ts";

const PATH = "/api/sign-ups";

export const signUpRoutes: Routes = (app, { runtime }) => {
  app.get(PATH, PUBLIC_ROUTE, async () => ({
    isOpen: (await findOpenPartner(runtime.database)) !== undefined,
  }));

  app.post(PATH, MAILING_ROUTE, async (request) => {
    await beginSignUp(runtime, await parseBody(signUpInput, request));
    return {};
  });

  app.get<TokenRequest>(`${PATH}/:token`, CREDENTIAL_ROUTE, async ({ params }) => {
    const { username, email } = await openLink(runtime.database, params.token);
    return { username, email } satisfies SignUpLink;
  });

  app.post<TokenRequest>(`${PATH}/:token`, CREDENTIAL_ROUTE, async (request) => {
    await finishSignUp(runtime, request.params.token, await parseBody(finishSignUpInput, request));
    return {};
  });
};
