import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { Refusal } from "#domain/common";

/** The row that holds a secret, and the organisation that the row belongs to. */
export interface SecretOwner {
  organisationId: string;
  table: string;
  rowId: string;
}

export interface SealedSecret {
  key_id: string;
  sealed: string;
}

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function derive(secretsKey: string, purpose: string, bytes: number): Buffer {
  return Buffer.from(hkdfSync("sha256", secretsKey, "gatehouse-secrets", purpose, bytes));
}

const cipherKeyOf = (secretsKey: string): Buffer => derive(secretsKey, "cipher", 32);
const idOf = (secretsKey: string): string => derive(secretsKey, "id", 8).toString("hex");

/** Authenticated with the secret, so that a copy in another row cannot be opened. */
function bindingOf({ organisationId, table, rowId }: SecretOwner): Buffer {
  return Buffer.from(JSON.stringify([organisationId, table, rowId]).toLowerCase());
}

export function seal(secretsKey: string, owner: SecretOwner, text: string): SealedSecret {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, cipherKeyOf(secretsKey), nonce).setAAD(bindingOf(owner));
  const ciphertext = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  const sealed = Buffer.concat([nonce, cipher.getAuthTag(), ciphertext]).toString("base64");
  return { key_id: idOf(secretsKey), sealed };
}

export function unseal(secretsKey: string, owner: SecretOwner, secret: SealedSecret): string {
  if (secret.key_id !== idOf(secretsKey)) {
    throw new Refusal(
      "A stored secret cannot be read, because the server's SECRETS_KEY has changed. " +
        "Enter it again, or ask the operator to restore the earlier key.",
    );
  }
  const bytes = Buffer.from(secret.sealed, "base64");
  const nonce = bytes.subarray(0, NONCE_BYTES);
  const tag = bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES);
  const ciphertext = bytes.subarray(NONCE_BYTES + TAG_BYTES);
  try {
    const options = { authTagLength: TAG_BYTES };
    const decipher = createDecipheriv(CIPHER, cipherKeyOf(secretsKey), nonce, options);
    decipher.setAAD(bindingOf(owner)).setAuthTag(tag);
    return Buffer.concat([decipher.update(ciphertext), decipher.final()]).toString("utf8");
  } catch {
    throw new Refusal("A stored secret is damaged, and cannot be read. Enter it again.");
  }
}
