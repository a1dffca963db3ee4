import type KeycloakAdminClient from "@keycloak/keycloak-admin-client";
import type { IdentityDirectory, NewIdentity } from "#actions/common";
import { Refusal } from "#domain/common";
import { type KeycloakOptions, connectToKeycloak, statusOf } from "./connection.ts";

type Users = KeycloakAdminClient["users"];
type User = NonNullable<Awaited<ReturnType<Users["findOne"]>>>;

/** Marks the accounts that we made. The realm lets only its admins write it. */
const OUR_ID = "gatehouseUserId";

const CODE_FORMAT = {
  subType: "totp",
  algorithm: "HmacSHA1",
  digits: 6,
  period: 30,
  counter: 0,
  secretEncoding: "BASE32",
};

/** An operator can tighten the realm's rules, and whoever breaks one should hear which. */
function explainRefusal(error: unknown): never {
  if (statusOf(error) !== 400) throw error;
  const { message, responseData } = error as Error & {
    responseData?: { error_description?: string };
  };
  const reason = responseData?.error_description ?? message;
  throw new Refusal(`The sign-in service did not accept this: ${reason}`, "invalid-input");
}

async function createAccount(users: Users, account: NewIdentity): Promise<string | undefined> {
  const { userId, email, password } = account;
  const [existing] = await users.find({ email, exact: true });
  if (existing?.id) {
    if (!existing.attributes?.[OUR_ID]) return undefined;
    // Replaced, not reused, so that nothing set on a leftover reaches its new owner.
    await users.del({ id: existing.id });
  }
  try {
    const { id } = await users.create({
      username: email,
      email,
      firstName: account.givenName,
      lastName: account.familyName,
      enabled: true,
      attributes: { [OUR_ID]: [userId] },
      credentials: password ? [{ type: "password", value: password, temporary: false }] : [],
    });
    return id;
  } catch (error) {
    return statusOf(error) === 409 ? undefined : explainRefusal(error);
  }
}

async function load(users: Users, id: string): Promise<User> {
  const user = await users.findOne({ id });
  if (!user) throw new Error(`Keycloak has no account with the subject ${id}.`);
  return user;
}

/** Sends the whole user, because Keycloak blanks the attributes that an update leaves out. */
async function change(users: Users, id: string, changes: User): Promise<void> {
  await users.update({ id }, { ...(await load(users, id)), ...changes });
}

async function codeCredentialsOf(users: Users, id: string): Promise<string[]> {
  const credentials = await users.getCredentials({ id });
  return credentials.flatMap((each) => (each.type === "otp" && each.id ? each.id : []));
}

async function isPassword(
  options: KeycloakOptions,
  id: string,
  password: string,
): Promise<boolean> {
  const admin = await connectToKeycloak(options);
  const { username = "" } = await load(admin.users, id);
  try {
    await connectToKeycloak(options, { grantType: "password", username, password });
    return true;
  } catch (error) {
    // The client's own secret has just worked, so a refusal is about the user.
    if (statusOf(error) === 400 || statusOf(error) === 401) return false;
    throw error;
  }
}

export function keycloakDirectory(options: KeycloakOptions): IdentityDirectory {
  return {
    issuer: options.issuer,
    keycloak: {
      check: async () => (await connectToKeycloak(options)).users.find({ max: 1 }),
      async hasAccount(id) {
        const { users } = await connectToKeycloak(options);
        return Boolean(await users.findOne({ id }));
      },
    },
    createAccount: async (account) =>
      createAccount((await connectToKeycloak(options)).users, account),
    isPassword: (id, password) => isPassword(options, id, password),

    async deleteAccount(id) {
      const { users } = await connectToKeycloak(options);
      await users.del({ id }).catch((error: unknown) => {
        if (statusOf(error) !== 404) throw error;
      });
    },

    async setPassword(id, value) {
      const { users, attackDetection } = await connectToKeycloak(options);
      const credential = { type: "password", value, temporary: false };
      await users.resetPassword({ id, credential }).catch(explainRefusal);
      await users.logout({ id });
      // Keycloak keeps one count of wrong passwords and codes. A reset must not buy more guesses.
      if ((await codeCredentialsOf(users, id)).length === 0) await attackDetection.del({ id });
    },

    async setSecondFactor(id, secret) {
      const { users, attackDetection } = await connectToKeycloak(options);
      const earlier = await codeCredentialsOf(users, id);
      // The new one goes in first, so that a failure between the two never leaves none.
      if (secret) {
        const secretData = JSON.stringify({ value: secret });
        const credentialData = JSON.stringify(CODE_FORMAT);
        await change(users, id, { credentials: [{ type: "otp", secretData, credentialData }] });
      }
      for (const credentialId of earlier) await users.deleteCredential({ id, credentialId });
      await attackDetection.del({ id });
      await users.logout({ id });
    },

    async setEnabled(id, enabled) {
      const { users } = await connectToKeycloak(options);
      await change(users, id, { enabled });
      if (!enabled) await users.logout({ id });
    },
  };
}
