import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { createUser } from "#actions/accounts";
import { type IdentityDirectory, type Runtime, transact } from "#actions/common";
import { sql } from "./database.ts";
import { uniqueWord } from "./tenants.ts";

export interface Provider {
  /** Its `identity` is the directory under test. */
  runtime: Runtime;
  /** Makes an account as the provider's own admin would, without the portal. Gives its subject. */
  addStranger(email: string, password: string): Promise<string>;
}

const [FIRST, SECOND] = ["First-password-1", "Second-password-2"];
const OCCASION = { cause: "test" };

const newPerson = () => ({
  email: `o'neil+${uniqueWord()}@example.test`,
  name: "Zoë (Ops)",
  familyName: "O'Neil & Co",
  password: FIRST,
});

type Person = ReturnType<typeof newPerson>;

const subjectsOf = async (email: string) =>
  (
    await sql<{ subject: string | null }>(
      `select subject from "user" left join private.user_identity on user_id = "user".id
       where email = $1`,
      [email],
    )
  ).map(({ subject }) => subject ?? "");

async function add(runtime: Runtime, person: Person) {
  await transact(runtime, OCCASION, (context) => createUser(context, person));
  const [subject = "", ...others] = await subjectsOf(person.email);
  assert.deepEqual(others, []);
  return subject;
}

/** The same runtime, but with a fault straight after the provider has made each account. */
function watched(runtime: Runtime, afterwards: (subject: string) => void): Runtime {
  const createAccount: IdentityDirectory["createAccount"] = async (account) => {
    const subject = await runtime.identity.createAccount(account);
    afterwards(subject ?? "");
    return subject;
  };
  return { ...runtime, identity: { ...runtime.identity, createAccount } };
}

const assertGone = ({ identity }: Runtime, subject: string) =>
  assert.rejects(identity.setPassword(subject, SECOND), /no account|not found/i);

/** What every implementation of the directory must do. Each runs these in its own test file. */
export const DIRECTORY_CONTRACT: Record<string, (provider: Provider) => Promise<void>> = {
  async "a password can be checked and replaced, and is no use while disabled"({ runtime }) {
    const { identity } = runtime;
    const subject = await add(runtime, newPerson());
    await identity.setPassword(subject, SECOND);
    assert.equal(await identity.isPassword(subject, FIRST), false);
    assert.equal(await identity.isPassword(subject, SECOND), true);
    await identity.setEnabled(subject, false);
    assert.equal(await identity.isPassword(subject, SECOND), false);
    await identity.setEnabled(subject, true);
    // The check must not start to want a code.
    await identity.setSecondFactor(subject, "A".repeat(32));
    assert.equal(await identity.isPassword(subject, SECOND), true);
  },

  async "a failure after the account is made leaves nothing, and a retry works"({ runtime }) {
    const person = newPerson();
    let made = "";
    const attempt = transact(
      watched(runtime, (subject) => (made = subject)),
      OCCASION,
      async (context) => {
        await createUser(context, person);
        throw new Error("The next step failed");
      },
    );
    await assert.rejects(attempt, /The next step failed/);
    assert.deepEqual(await subjectsOf(person.email), []);
    await assertGone(runtime, made);
    assert.equal(await runtime.identity.isPassword(await add(runtime, person), FIRST), true);
  },

  async "an account whose reply was lost is replaced by the retry"({ runtime }) {
    const person = newPerson();
    let leftover = "";
    const losingReplies = watched(runtime, (subject) => {
      leftover = subject;
      throw new Error("The connection dropped");
    });
    await assert.rejects(add(losingReplies, person), /The connection dropped/);
    assert.deepEqual(await subjectsOf(person.email), []);

    const subject = await add(runtime, { ...person, password: SECOND });
    await assertGone(runtime, leftover);
    assert.equal(await runtime.identity.isPassword(subject, FIRST), false);
    assert.equal(await runtime.identity.isPassword(subject, SECOND), true);
  },

  async "an account that the portal did not make is left alone"({ runtime, addStranger }) {
    const person = newPerson();
    const subject = await addStranger(person.email, SECOND);
    await assert.rejects(add(runtime, person), /already has an account/);
    assert.deepEqual(await subjectsOf(person.email), []);
    assert.equal(await runtime.identity.isPassword(subject, SECOND), true);
  },

  async "of two attempts at once, one makes the user and keeps its account"({ runtime }) {
    const person = newPerson();
    const results = await Promise.allSettled([add(runtime, person), add(runtime, person)]);
    assert.deepEqual(results.map(({ status }) => status).sort(), ["fulfilled", "rejected"]);
    const [subject = ""] = await subjectsOf(person.email);
    assert.equal(await runtime.identity.isPassword(subject, FIRST), true);
  },

  async "deleting an account that is already gone is no error"({ runtime }) {
    await assert.doesNotReject(runtime.identity.deleteAccount(randomUUID()));
  },
};
