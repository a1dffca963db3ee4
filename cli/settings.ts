import { BlockList, isIP } from "node:net";
import * as yup from "yup";
import { readStageMap } from "#domain/crm";
import { feedUrlsProblem } from "#domain/threat-feeds";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, "");
  if (!isIP(address)) return host === "localhost";
  return LOOPBACK.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

// No message quotes the value, which may be a secret.
const REQUIRED = "must be set";
const PORT_RANGE = "must be a whole number from 0 to 65535";

const port = yup
  .number()
  .typeError(PORT_RANGE)
  .test("port", PORT_RANGE, (value = 0) => Number.isInteger(value) && value >= 0 && value <= 65535);

const host = yup
  .string()
  .test("host", "must be an IP address or a host name", (value) => {
    return value === undefined || isIP(value) > 0 || /^[a-z\d]([a-z\d.-]*[a-z\d])?$/i.test(value);
  })
  .default("127.0.0.1");

function isHttpUrl(value: string): boolean {
  return /^https?:\/\//.test(value) && URL.canParse(value);
}

const httpUrl = yup
  .string()
  .transform((value: string) => (isHttpUrl(value) ? new URL(value).href.replace(/\/$/, "") : value))
  .test("url", "must be an http or https URL", (value) => value === undefined || isHttpUrl(value));

const origin = httpUrl.test(
  "origin",
  "must have no path, as in https://portal.example",
  (value) => {
    return value === undefined || !isHttpUrl(value) || new URL(value).origin === value;
  },
);

const databaseUrl = yup.string().matches(/^postgres(ql)?:\/\//, "must be a postgresql:// URL");
const secret = yup.string().min(32, "must be at least 32 characters long");

const storage = {
  DATA_DIR: yup.string().default(".data"),
  DATABASE_URL: databaseUrl,
};

function neededWith(other: string): yup.StringSchema {
  return yup
    .string()
    .when(other, ([value], schema) =>
      value ? schema.required(`must be set when ${other} is`) : schema,
    );
}

// Its origin goes into a header, so the host may hold nothing but a name and a port.
const scriptUrl = yup
  .string()
  .transform((value: string) => (isHttpUrl(value) ? new URL(value).href : value))
  .test("script", "must be an https URL with no user name or password", (value) => {
    if (value === undefined) return true;
    const [, scheme, name = ""] = /^(https?):\/\/([a-z\d.-]+)(:\d+)?\//.exec(value) ?? [];
    return scheme === "https" || (scheme === "http" && isLoopback(name));
  });

const vaultPath = yup
  .string()
  .matches(/^[\w-]+(\/[\w-]+)*$/, "must be a path such as secret or teams/testing");

/** For an address that is sent a key. */
function encrypted(url: yup.StringSchema, service: string): yup.StringSchema {
  return url.test(
    "private",
    `must be an https URL with no user name or password, unless ${service} is on this machine`,
    (value) => {
      if (value === undefined || !isHttpUrl(value)) return true;
      const { protocol, hostname, username, password } = new URL(value);
      return !username && !password && (protocol === "https:" || isLoopback(hostname));
    },
  );
}

// An error about a bad header would quote it.
const HEADER_VALUE = [/^[!-~]+$/, "must be printable ASCII, with no spaces"] as const;

const vault = {
  VAULT_URL: encrypted(httpUrl, "Vault"),
  VAULT_TOKEN: neededWith("VAULT_URL").matches(...HEADER_VALUE),
  VAULT_MOUNT: vaultPath.default("secret"),
  VAULT_NAMESPACE: vaultPath.transform((value: string) => value.replace(/\/$/, "")),
};

const stripe = {
  STRIPE_SECRET_KEY: yup
    .string()
    .matches(/^[sr]k_\w+$/, "must be a secret or restricted key, which begins sk_ or rk_"),
  STRIPE_WEBHOOK_SECRET: neededWith("STRIPE_SECRET_KEY").matches(
    /^whsec_[!-~]+$/,
    "must be a signing secret, which begins whsec_",
  ),
  STRIPE_API_URL: encrypted(origin, "it"),
};

const hubspot = {
  HUBSPOT_ACCESS_TOKEN: yup.string().matches(...HEADER_VALUE),
  HUBSPOT_CLIENT_SECRET: yup.string().matches(...HEADER_VALUE),
  HUBSPOT_API_URL: encrypted(origin, "it"),
  HUBSPOT_PIPELINE: yup.string().matches(/^[\w-]+$/, "must be a pipeline's id, not its label"),
  HUBSPOT_STAGES: yup.string().test("stages", (value, { createError }) => {
    try {
      readStageMap(value);
      return true;
    } catch (error) {
      return createError({ message: (error as Error).message });
    }
  }),
};

const graph = {
  GRAPH_POLLING: yup.boolean().typeError("must be true or false").default(false),
  GRAPH_LOGIN_URL: encrypted(origin, "it"),
  GRAPH_API_URL: encrypted(origin, "it"),
};

const integrations = {
  ...vault,
  ...stripe,
  ...hubspot,
  ...graph,
  ANALYTICS_SCRIPT_URL: scriptUrl,
  TOUR_SCRIPT_URL: scriptUrl,
  AUDIT_KEY: secret,
  SECRETS_KEY: secret,
  KEV_FEED_URL: httpUrl,
  THREAT_FEED_URLS: yup.string().test("feeds", (value, { createError }) => {
    const message = feedUrlsProblem(value);
    return !message || createError({ message });
  }),
  SCAN_ALLOWED_ONLY: yup.boolean().typeError("must be true or false").default(false),
  SMTP_URL: yup.string().matches(/^smtps?:\/\//, "must be an smtp:// or smtps:// URL"),
  MAIL_FROM: neededWith("SMTP_URL").email("must be an email address"),
  S3_BUCKET: yup.string(),
  S3_ENDPOINT: httpUrl,
  S3_REGION: yup.string().default("eu-west-2"),
  S3_ACCESS_KEY_ID: neededWith("S3_BUCKET"),
  S3_SECRET_ACCESS_KEY: neededWith("S3_BUCKET"),
};

function wholeNumber(least: number, most: number): yup.NumberSchema {
  const range = `must be a whole number from ${least} to ${most}`;
  return yup.number().typeError(range).integer(range).min(least, range).max(most, range);
}

/** What every command that keeps running takes. */
const processSettings = yup.object({
  LOG_LEVEL: yup
    .string()
    .oneOf(["debug", "info", "warn", "error"] as const, "must be debug, info, warn or error"),
  LOG_FORMAT: yup.string().oneOf(["json", "text"] as const, "must be json or text"),
  METRICS_PORT: port,
  METRICS_HOST: host,
  // Three ordinary jobs each hold a connection, and some borrow a second.
  DATABASE_POOL_SIZE: wholeNumber(5, 200).default(10),
  SHUTDOWN_SECONDS: wholeNumber(1, 3600).default(20),
});

const serving = {
  ...storage,
  ...integrations,
  PORT: port.default(3000),
  HOST: host,
  PUBLIC_URL: origin,
  FIRM_NAME: yup.string().trim().max(80, "must be at most 80 characters").default("Gatehouse"),
  TRUSTED_PROXIES: yup
    .string()
    .test("proxies", "must be IP addresses or ranges, separated by commas", (value) => {
      const ranges = value?.split(",") ?? [];
      return ranges.every((range) => isIP(range.trim().replace(/\/\d{1,3}$/, "")) > 0);
    }),
};

export const startSettings = processSettings.shape(serving);

export const tokenSettings = yup.object(storage);

export const doctorSettings = yup.object({ ...storage, ...vault });

export const auditSettings = yup.object({ ...storage, AUDIT_KEY: secret });

export const migrateSettings = yup.object({
  ...storage,
  HASURA_URL: httpUrl,
  HASURA_ADMIN_SECRET: secret.when("HASURA_URL", ([url], schema) =>
    url ? schema.required("must be set when HASURA_URL is") : schema,
  ),
});

const keycloakSettings = yup.object({
  PUBLIC_URL: origin.required(REQUIRED),
  OIDC_URL: httpUrl,
  KEYCLOAK_URL: httpUrl,
  KEYCLOAK_CLIENT_SECRET: secret.required(REQUIRED),
  OIDC_SCOPES: yup.string().default("openid email profile"),
});

const besideHasura = startSettings
  .concat(keycloakSettings)
  .shape({ DATABASE_URL: databaseUrl.required(REQUIRED) });

/** Left to make their own, several processes would each make a different one. */
const sharedKeys = { AUDIT_KEY: secret.required(REQUIRED), SECRETS_KEY: secret.required(REQUIRED) };

export const actionsSettings = besideHasura.shape({
  INTERNAL_PORT: port.default(3001),
  ACTIONS_SECRET: secret.required(REQUIRED),
});

export const joblessActionsSettings = actionsSettings.shape(sharedKeys);

export const workerSettings = besideHasura.shape(sharedKeys);

export const scanWorkerSettings = processSettings.shape({
  DATABASE_URL: databaseUrl.required(REQUIRED),
  PUBLIC_URL: origin.required(REQUIRED),
  SECRETS_KEY: sharedKeys.SECRETS_KEY,
  PORT: serving.PORT,
  HOST: serving.HOST,
  FIRM_NAME: serving.FIRM_NAME,
  SCAN_ALLOWED_ONLY: serving.SCAN_ALLOWED_ONLY,
});

export type ProcessSettings = yup.InferType<typeof processSettings>;
export type KeycloakSettings = yup.InferType<typeof keycloakSettings>;
export type StartSettings = yup.InferType<typeof startSettings>;
export type DoctorSettings = yup.InferType<typeof doctorSettings>;

/** Validates a command's settings, and names every one that is wrong. Empty counts as unset. */
export function readSettings<Schema extends yup.AnyObjectSchema>(
  schema: Schema,
  environment: NodeJS.ProcessEnv = process.env,
): yup.InferType<Schema> {
  const given = Object.keys(schema.fields)
    .filter((name) => environment[name]?.trim())
    .map((name) => [name, environment[name]]);
  try {
    return schema.validateSync(Object.fromEntries(given), { abortEarly: false });
  } catch (error) {
    if (!(error instanceof yup.ValidationError)) throw error;
    const problems = error.inner.map(({ path, message }) => `${path} ${message}`);
    throw new Error(`Invalid environment variables: ${problems.join("; ")}`, { cause: error });
  }
}
