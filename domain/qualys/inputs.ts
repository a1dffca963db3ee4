import { type StringSchema, object, string } from "yup";
import {
  REQUIRED,
  SELECT_AN_OPTION,
  UUID_PATTERN,
  lineField,
  projectIdField,
  tooLong,
  uuidField,
} from "#domain/common";
import { type OptionalText, optionalId, optionalText, requiredText } from "#domain/organisations";
import { type QualysScope, SCOPE_KINDS } from "./settings.ts";

const HOST = String.raw`[a-z\d][a-z\d.-]*(:\d{1,5})?`;

/** A password travels unencrypted only within this machine. */
const API_SERVER = new RegExp(String.raw`^(https://${HOST}|http://127\.0\.0\.1:\d{1,5})$`);

/** Narrow, because it is pasted into commands that run as root. */
const AGENT_SERVER = new RegExp(String.raw`^https://${HOST}[\w/]*$`, "i");

const versionField = (): StringSchema<string> =>
  requiredText(REQUIRED).matches(/^\d{1,2}\.\d$/, "Enter a version, like 5.0");

const qualysIdField = (): OptionalText =>
  optionalText().matches(UUID_PATTERN, "Enter the whole id, with its four hyphens");

export const qualysConnectionInput = object({
  connectionId: optionalId(),
  name: lineField(),
  url: requiredText(REQUIRED)
    .lowercase()
    .transform((url: string | null) => url?.replace(/\/$/, "") ?? null)
    .matches(API_SERVER, "Enter only the server, like https://qualysapi.example.com")
    .test("url", "This is not a valid address", (url) => !url || URL.canParse(url)),
  username: requiredText(REQUIRED).matches(/^[^:]*$/, "A username cannot hold a colon"),
  password: string()
    .nullable()
    .max(200, tooLong(200))
    .when("connectionId", ([id], field) => (id ? field : field.required(REQUIRED))),
  hostsVersion: versionField(),
  detectionsVersion: versionField(),
  knowledgeVersion: versionField(),
  agentsVersion: versionField(),
  customerId: qualysIdField(),
  agentServerUrl: optionalText().matches(
    AGENT_SERVER,
    "Enter an address like https://qagpublic.example.com/CloudAgent/",
  ),
});

export const qualysConnectionIdInput = object({ connectionId: uuidField() });

export const qualysLinkDetails = object({
  connectionId: uuidField().required(SELECT_AN_OPTION),
  scopeKind: string()
    .required(SELECT_AN_OPTION)
    .oneOf(Object.keys(SCOPE_KINDS) as QualysScope["kind"][], SELECT_AN_OPTION),
  scope: requiredText(REQUIRED).when("scopeKind", ([kind], field) =>
    kind === "asset-group"
      ? field.matches(/^[1-9]\d{0,17}$/, "Enter the asset group's id, which is a number")
      : field.matches(/^[^,]*$/, "Name one tag, with no comma"),
  ),
  activationId: qualysIdField(),
});

export const qualysProjectInput = object({ projectId: projectIdField() });

export const linkQualysInput = qualysLinkDetails.concat(qualysProjectInput);
