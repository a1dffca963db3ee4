import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type AnyObjectSchema, ValidationError } from "yup";
import { endClientInput, memberInputFor, partnerClientInput } from "./forms.ts";

const ID = "6f1c2a52-64a7-4c0e-9d0b-0d0c3d1b7a11";

function messageFor(schema: AnyObjectSchema, values: object, path: string) {
  try {
    schema.validateSync(values, { abortEarly: false });
    return undefined;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return error.inner.find((each) => each.path === path)?.message;
  }
}

const contact = {
  contactName: "Ada",
  contactFamilyName: "King",
  contactEmail: "ada@example.test",
  contactRole: "customer",
};
const company = { organization: "Acme", numberOfEmployees: "4", industry: "Retail", salesRep: ID };
const customer = { type: "customer", partner: ID, domain: "acme.test", ...company };
const account = { accountName: "Pat", accountFamilyName: "Lowe", accountEmail: "pat@example.test" };
const member = { organisationId: ID, ...contact };

const FORMS = {
  "a reseller's customer": [endClientInput, customer],
  "a direct customer": [endClientInput, { ...customer, ...contact, partnerIsDirect: true }],
  "a partner": [endClientInput, { type: "partner", tier: "tier-1", ...company, ...contact }],
  "a partner's client": [partnerClientInput, { organization: "Acme", ...account, ...contact }],
  "a user": [
    memberInputFor("platform-admin"),
    { ...member, access: "password", contactPassword: "Kettle1+" },
  ],
  "a partner's user": [
    memberInputFor("partner-admin"),
    { ...member, contactPhone: "+44 20 7946 0000", jobTitle: "Engineer 2" },
  ],
} as const;

const WEAK =
  "Password must be at least 8 characters long and include at least one uppercase letter, one lowercase letter, one digit, and one special character (@$!%*#?&)";
const POSTCODE = "Invalid postal code. Please enter a valid postal code.";
const PHONE = "Phone number must include a country code (e.g., +44)";
const DOMAIN = "Please enter a valid domain name (e.g., example.com)";

const MESSAGES: Record<keyof typeof FORMS, [path: string, value: string, message: string][]> = {
  "a reseller's customer": [
    ["partner", "", "Partner is required"],
    ["organization", " ", "Organization name is required"],
    ["organization", "A&B.C&", "Invalid characters: & . not allowed."],
    ["organization", "${path}", "Invalid characters: $ { } not allowed."],
    ["city", "Leeds 1", "Only letters are allowed"],
    ["postcode", "A1", POSTCODE],
    ["postcode", "12345678901", POSTCODE],
    ["postcode", "SW1A_1AA", POSTCODE],
    ["numberOfEmployees", "", "Number of employees is required"],
    ["numberOfEmployees", "1,000", "Only numbers are allowed"],
    ["industry", "", "Industry is required"],
    ["salesRep", "", "Sales rep is required"],
    ["domain", "", "Domain is required"],
    ["domain", "https://acme.test", DOMAIN],
    ["domain", "acme", DOMAIN],
    ["addLine1", "1!", "Enter 3 to 100 letters, digits, spaces and , . ' - / # & ( ) [ ]"],
  ],
  "a direct customer": [
    ["contactName", "", "Contact Name is required"],
    ["contactFamilyName", "", "Contact Family Name is required"],
    ["contactEmail", "", "Contact Email is invalid"],
    ["contactEmail", "ada@example.c", "Contact Email is invalid"],
    ["contactEmail", `ada@example.${"c".repeat(64)}`, "Contact Email is invalid"],
  ],
  "a partner": [
    ["tier", "", "Tier is required"],
    ["contactName", "", "Contact Name is required"],
  ],
  "a partner's client": [
    ["organization", "", "Organisation name is required"],
    ["contactName", "", "Contact First Name is required"],
    ["contactFamilyName", "", "Contact Last Name is required"],
    ["contactEmail", "", "Contact email name is required"],
    ["contactRole", "", "User Role is required"],
    ["accountName", "", "Account Contact First Name is required"],
    ["accountFamilyName", "", "Account Contact Last Name is required"],
    ["accountEmail", "", "Account Email name is required"],
  ],
  "a user": [
    ["contactPhone", "020 7946 0000", PHONE],
    ["contactPassword", "", "Account password name is required"],
    ...["Abcde1+", "abcdef1+", "ABCDEF1+", "Abcdefg+", "Abcdefg1", "Abcdef1^"].map(
      (weak): [string, string, string] => ["contactPassword", weak, WEAK],
    ),
  ],
  "a partner's user": [
    ["contactPhone", "", "Contact Phone is required"],
    ["jobTitle", "", "Job Title is required"],
    ["jobTitle", "R&D", "Only letters and numbers are allowed"],
  ],
};

describe.each(Object.keys(FORMS) as (keyof typeof FORMS)[])("the form for %s", (form) => {
  const [schema, valid] = FORMS[form];

  test("accepts the least that it needs", () => {
    expect(schema.isValidSync(valid)).toBe(true);
  });

  test.each(MESSAGES[form])("%s %j gets: %s", (path, value, message) => {
    expect(messageFor(schema, { ...valid, [path]: value }, path)).toBe(message);
  });
});

test.each([
  ["organization", `O'Neill "North" 24/7`],
  ["organization", "Café Müller"],
  ["city", "Stoke-on-Trent"],
  ["city", "St. Mary’s"],
  ["legalName", "A & B (UK) Ltd."],
  ["addLine1", "Unit #4 [rear], 1-3 King's Rd."],
])("%s can be %s", (path, value) => {
  expect(endClientInput.isValidSync({ ...customer, [path]: value })).toBe(true);
});

test("half a contact is not dropped in silence", () => {
  const half = { ...customer, contactName: "Ada" };
  expect(messageFor(endClientInput, half, "contactEmail")).toBe("Contact Email is invalid");
});

test("a name with what its message lists taken out is accepted", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary-ascii", maxLength: 40 }), (text) => {
      const organization = `A${text}Z`.replace(/\p{Cc}/gu, "");
      const message = messageFor(endClientInput, { ...customer, organization }, "organization");
      const listed = message?.slice("Invalid characters: ".length, -" not allowed.".length);
      const mended = [...organization].filter((each) => each === " " || !listed?.includes(each));
      return endClientInput.isValidSync({ ...customer, organization: mended.join("") });
    }),
    { seed: 3 },
  );
});
