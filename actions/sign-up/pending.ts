import { scrypt } from "node:crypto";
import type { Context, Database, Job, Row } from "#actions/common";
import { Refusal } from "#domain/common";

const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 };

/** Salted with the link's token, of which the sign-up keeps only a digest. */
export function hashPassword(password: string, token: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), token, 32, COST, (error, key) =>
      error ? reject(error) : resolve(key.toString("base64")),
    );
  });
}

/** The partner that people join by signing up, unless sign-up is closed. */
export function findOpenPartner(database: Database): Promise<Row<"organisation"> | undefined> {
  return database
    .selectFrom(["organisation", "sign_in_setting"])
    .selectAll("organisation")
    .where("is_sign_up_open", "=", true)
    .where("direct", "=", true)
    .where("state", "=", "ORG_STATE_ACTIVE")
    .executeTakeFirst();
}

export async function requireOpenPartner(database: Database): Promise<Row<"organisation">> {
  const partner = await findOpenPartner(database);
  if (partner) return partner;
  throw new Refusal("Sign-up is closed. Ask your IT partner for an invitation.", "forbidden");
}

export const forgetOldSignUps: Job<object> = {
  name: "forget-old-sign-ups",
  schedule: "17 * * * *",
  async run({ tx, now }: Context) {
    await tx.deleteFrom("private.sign_up").where("expires_at", "<=", now).execute();
  },
};
