import { afterAll, test } from "vitest";
import { createIdentity } from "#embedded/identity";
import { DIRECTORY_CONTRACT } from "../support/directory-contract.ts";
import { product } from "../support/product.ts";
import { idleService } from "./support/service.ts";

const { url: publicUrl, databaseUrl } = product();
const onError = (error: unknown) => console.error(error);
const identity = await createIdentity({ databaseUrl, publicUrl, firmName: "Gatehouse", onError });
afterAll(identity.close);

const addStranger = (email: string, password: string) =>
  identity.createAccount({ email, password, givenName: "Sam", familyName: "Stranger" });

test.each(Object.entries(DIRECTORY_CONTRACT))("%s", async (_, check) => {
  await check({ runtime: idleService({ identity: identity.directory }).runtime, addStranger });
});
