import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../tests/support/replies.ts";
import { type Existing, type ImportPlan, planImport } from "./plan.ts";
import { readClientRows } from "./read-row.ts";
import type { Cells } from "./tidy.ts";

const NOTHING: Existing = { clients: [], usedEmails: [] };
const HILL = { organization: "Hill" };
const DANA = { contactName: "Dana", contactFamilyName: "Price", contactEmail: "dana@hill.test" };
const CERTIFICATE = {
  officialNumber: "AB-1",
  level: "CE",
  scope: "All",
  issuedOn: "01/03/2026",
  expiresOn: "01/03/2027",
};

function plan(rows: Cells[], existing = NOTHING): ImportPlan {
  const numbered = rows.map((cells, index) => ({ number: index + 2, cells }));
  return planImport(readClientRows(numbered, "2026-12-25"), existing);
}

const lastProblems = (...rows: Cells[]) => plan(rows).rows.at(-1)?.problems;

test.each<[Cells, string]>([
  [{ city: "Bath" }, "Organisation name: Organization name is required"],
  [{ organization: "A & B." }, "Organisation name “A & B.”: Invalid characters: & . not allowed."],
  [{ ...HILL, city: "Bath 2" }, "City “Bath 2”: Only letters are allowed"],
  [{ ...HILL, numberOfEmployees: "ten" }, "Number of employees “ten”: Only numbers are allowed"],
  [
    { ...HILL, postcode: "?" },
    "Postcode “?”: Invalid postal code. Please enter a valid postal code.",
  ],
  [{ ...HILL, ...DANA, contactEmail: "dana" }, "Contact email “dana”: Contact Email is invalid"],
  [{ ...HILL, fullName: "Dana Price" }, "Contact email: Contact email name is required"],
  [
    { ...HILL, ...DANA, contactRole: "Partner admin" },
    "User role “Partner admin”: Choose Customer or Board member",
  ],
  [{ ...HILL, ...DANA, contactPhone: "4.47701E+11" }, "The spreadsheet has rounded this"],
  [
    { ...HILL, ...DANA, country: "Spain", contactPhone: "07700900123" },
    "must include a country code",
  ],
  [
    { ...HILL, ...CERTIFICATE, issuedOn: "soon" },
    "Issue date “soon”: Enter a real date as dd/mm/yyyy",
  ],
  [{ ...HILL, ...CERTIFICATE, expiresOn: "01/03/2028" }, "A certificate lasts 12 months"],
])("%j has one problem: %s", (cells, problem) => {
  expect(lastProblems(cells)).toEqual([expect.stringContaining(problem)]);
});

test("reads cells as people fill them in", () => {
  const cells = {
    organization: "O’Neill",
    domain: "https://www.Hill.test/about",
    fullName: "Price, Dana Jo",
    contactEmail: "Dana <Dana@Hill.test>",
    contactRole: "Board Member",
    ...CERTIFICATE,
    level: "CE+",
  };
  expect(plan([cells]).clients).toMatchObject([
    {
      details: { organization: "O'Neill", domain: "hill.test" },
      contacts: [{ ...DANA, contactName: "Dana Jo", contactRole: "board-member" }],
      certificates: [{ level: "Cyber Essentials Plus", issuedOn: "2026-03-01" }],
    },
  ]);
});

test("one date with its month first stops the others from being guessed", () => {
  const american = { ...CERTIFICATE, issuedOn: "03/25/2026", expiresOn: "03/25/2027" };
  const [first] = plan([
    { ...HILL, ...CERTIFICATE },
    { organization: "Dale", ...american },
  ]).rows;
  expect(first?.problems[0]).toMatch(/^Issue date “01\/03\/2026”: Row 3 puts the month first/);
});

test.each<[Cells, string]>([
  [{ organization: "HILL" }, "This is a duplicate of row 2."],
  [{ ...HILL, ...DANA, ...CERTIFICATE }, "This is a duplicate of row 2."],
  [{ ...HILL, city: "Hull" }, "City “Hull”: An earlier row gives this client “Bath”"],
  [{ organization: "Dale", ...DANA }, "Row 2 has it for another client"],
  [{ ...HILL, ...DANA, contactName: "Jo" }, "Row 2 has it for another person"],
  [{ organization: "Dale", ...CERTIFICATE }, "Row 2 has it for another client"],
  [{ ...HILL, ...CERTIFICATE, level: "Plus" }, "Row 2 has it for another certificate"],
])("after a full row, %j is refused: %s", (cells, problem) => {
  const full = { ...HILL, city: "Bath", ...DANA, ...CERTIFICATE };
  expect(lastProblems(full, cells)).toEqual([expect.stringContaining(problem)]);
});

test("a later row fills in details that the first left blank", () => {
  expect(plan([HILL, { ...HILL, city: "Bath", ...DANA }]).clients).toMatchObject([
    { details: { city: "Bath" } },
  ]);
  expect(plan([HILL, { ...HILL, city: "Bath" }]).clients).toMatchObject([
    { details: { city: "Bath" } },
  ]);
});

test("nothing is added to a client that is not active", () => {
  const clients = [{ id: "1", name: "Hill", isActive: false, members: [], certificateNumbers: [] }];
  const { rows } = plan([HILL, { ...HILL, ...DANA }], { clients, usedEmails: [] });
  expect(rows.map(({ problems }) => problems)).toEqual([[], ["Hill is not active."]]);
});

function afterSaving({ clients }: ImportPlan): Existing {
  const saved = clients.map(({ details, contacts, certificates }) => ({
    id: details.organization,
    name: details.organization,
    isActive: true,
    members: contacts.map((each) => ({ email: each.contactEmail, role: each.contactRole })),
    certificateNumbers: certificates.map((each) => each.officialNumber),
  }));
  return {
    clients: saved,
    usedEmails: saved.flatMap(({ members }) => members.map(({ email }) => email)),
  };
}

const anyRow = fc
  .tuple(
    fc.constantFrom("Hill", "HILL", "Dale", "Bad!").map((organization) => ({ organization })),
    fc.constantFrom<Cells>({}, { city: "Bath" }, { city: "Hull" }),
    fc.constantFrom<Cells>(
      {},
      DANA,
      { ...DANA, contactRole: "board member" },
      { ...DANA, contactEmail: "b@b.test" },
    ),
    fc.constantFrom<Cells>({}, CERTIFICATE, { ...CERTIFICATE, officialNumber: "AB-2" }),
  )
  .map((parts): Cells => Object.assign({}, ...parts));

test("whatever a file holds, no plan has a thing twice and a second import adds nothing", () => {
  const property = fc.property(fc.array(anyRow, { maxLength: 6 }), (rows) => {
    const first = plan(rows);
    const saved = afterSaving(first);
    const things = saved.clients.flatMap(({ name, members, certificateNumbers }) => [
      name.toLowerCase(),
      ...members.map(({ email, role }) => `${email} ${role}`),
      ...certificateNumbers,
    ]);
    expect(things).toEqual([...new Set(things)]);
    expect(plan(rows, saved).rows.flatMap(({ adds }) => adds)).toEqual([]);
  });
  fc.assert(property, SEEDED);
});
