interface ImportColumn {
  /** The template's heading, then others that are understood, best first. */
  headings: [string, ...string[]];
  guide: string;
}

function column(heading: string, guide: string, ...others: string[]): ImportColumn {
  const headings = others.flatMap((list) => list.split(", "));
  return { headings: [heading, ...headings], guide };
}

const WITH_CONTACT = "Needed for a contact";
const WITH_CERTIFICATE = "Needed for a certificate";
const PHONE = "Such as +44 117 496 0000. A British number may begin with 0";

/** By the names that the forms give their fields. */
export const IMPORT_COLUMNS = {
  organization: column(
    "Organisation name",
    "Needed in every row. Letters, digits, spaces and ' \" / only. Repeat it on another row " +
      "to give the same client another contact or certificate",
    "Organisation, Client name, Client, Company name, Company, Customer name, Customer",
    "Business name, Account name, Name",
  ),
  legalName: column("Legal name", "As registered, such as Hill & Dale Ltd.", "Registered name"),
  domain: column("Domain", "Such as example.com", "Domain name, Website, Web address, URL"),
  industry: column("Industry", "Any text", "Sector"),
  numberOfEmployees: column(
    "Number of employees",
    "A whole number",
    "Employees, No of employees, Employee count, Headcount, Staff",
  ),
  addLine1: column("Address line 1", "3 to 100 characters", "Address 1, Address, Street"),
  addLine2: column("Address line 2", "3 to 100 characters", "Address 2"),
  city: column("City", "Letters only", "Town, Town or city, Town/city, City/town"),
  state: column("County", "Any text", "State, Region"),
  postcode: column("Postcode", "Such as BS1 4AB", "Postal code, Zip code, Zip"),
  country: column("Country", "Any text"),
  contactName: column("Contact first name", WITH_CONTACT, "First name, Forename, Given name"),
  contactFamilyName: column(
    "Contact last name",
    WITH_CONTACT,
    "Contact family name, Contact surname, Last name, Family name, Surname",
  ),
  contactEmail: column(
    "Contact email",
    `${WITH_CONTACT}. They sign in with it`,
    "Contact email address, Email address, Email",
  ),
  contactPhone: column(
    "Contact phone",
    PHONE,
    "Contact phone number, Contact telephone, Phone number, Phone, Telephone, Tel, Mobile",
  ),
  jobTitle: column("Job title", "Letters and numbers only", "Contact job title, Position"),
  contactRole: column(
    "User role",
    "Customer (if left blank) or Board member",
    "Contact role, Role",
  ),
  accountName: column("Account contact first name", "Who pays. They get no sign-in"),
  accountFamilyName: column("Account contact last name", "Any text"),
  accountEmail: column("Account contact email", "An address", "Account email, Billing email"),
  accountPhone: column("Account contact phone", PHONE, "Account phone, Billing phone"),
  officialNumber: column(
    "Certificate number",
    `${WITH_CERTIFICATE} that was issued elsewhere`,
    "Certificate no, Certificate ID, Cert number, Cert no, Certificate",
  ),
  level: column(
    "Certificate level",
    `${WITH_CERTIFICATE}: Cyber Essentials or Cyber Essentials Plus`,
    "Certification level, Certificate type, Level",
  ),
  scope: column("Certificate scope", `${WITH_CERTIFICATE}, such as Whole organisation`, "Scope"),
  issuedOn: column(
    "Issue date",
    `${WITH_CERTIFICATE}, as dd/mm/yyyy`,
    "Certificate issue date, Date of issue, Date issued, Issued on, Issued, Certification date",
  ),
  expiresOn: column(
    "Expiry date",
    `${WITH_CERTIFICATE}, as dd/mm/yyyy`,
    "Certificate expiry date, Certificate expiry, Expiration date, Expires on, Expires, Expiry",
    "Valid until, Recertification due",
  ),
};

/** Understood, though the template asks for the two names apart. */
const FULL_NAME = column("Contact name", "", "Contact full name, Full name, Contact");

export type ImportKey = keyof typeof IMPORT_COLUMNS | "fullName";

export const IMPORT_HEADINGS = Object.fromEntries(
  Object.entries({ ...IMPORT_COLUMNS, fullName: FULL_NAME }).map(([key, { headings }]) => [
    key,
    headings,
  ]),
) as Record<ImportKey, ImportColumn["headings"]>;

export function headingOf(key: ImportKey): string {
  return IMPORT_HEADINGS[key][0];
}
