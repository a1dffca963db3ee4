import { Secret } from "otpauth";
import { expect } from "vitest";
import { Api } from "./api.ts";
import { codeFor } from "./codes.ts";
import { TestBrowser } from "./identity-browser.ts";
import { product } from "./product.ts";

export interface Login {
  email: string;
  password: string;
}

/** The API as someone who has just signed in, with a code if there is one. */
export async function signedIn({ email, password }: Login, code?: string): Promise<Api> {
  const browser = new TestBrowser(product().url);
  let page = await browser.signIn(email, password);
  if (code) page = await browser.submit(page, { code });
  const { access_token } = await browser.redeem(page);
  if (!access_token) throw new Error(`${email} could not sign in.`);
  return new Api(access_token);
}

/** Turns one-time codes on. Gives their secret. */
export async function enrol(api: Api, currentPassword: string): Promise<string> {
  const secret = new Secret().base32;
  const form = { secret, code: codeFor(secret), currentPassword };
  expect((await api.post("/api/account/add-second-factor", form)).status).toBe(200);
  return secret;
}

export const twice = (password: string) => ({ password, confirmPassword: password });

export const tokenIn = (link: string) => link.slice(link.lastIndexOf("/") + 1);

/** A route's status, with its message if it refused. */
export async function outcomeOf(request: Promise<Response>): Promise<string> {
  const reply = await request;
  const { message = "" } = (await reply.json()) as { message?: string };
  return `${reply.status} ${message}`.trim();
}
