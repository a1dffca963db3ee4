import { expect, test } from "vitest";
import { signUpInput } from "./forms.ts";

const RULE =
  "Password must be at least 8 characters long and include at least one letter, one digit, " +
  "and one special character (@$!%*#?&)";
const NOT_AN_ADDRESS = "Enter an email address, like name@example.com";

const FORM = {
  username: "sam",
  email: "Sam.B+x%y@bakery.co.uk",
  password: "kettle1!",
  confirmPassword: "kettle1!",
  organisationSize: "About ten",
};

test("the description and the mobile number are optional, and the address is lowered", async () => {
  expect(await signUpInput.validate(FORM)).toEqual({ ...FORM, email: "sam.b+x%y@bakery.co.uk" });
});

test.each([
  ["username", " ", "Username is required"],
  ["email", "", "Email is required"],
  ["email", "sam@bakery", NOT_AN_ADDRESS],
  ["email", "sam@bakery.c", NOT_AN_ADDRESS],
  ["email", "o'neil@bakery.test", NOT_AN_ADDRESS],
  ["password", "", "Account password name is required"],
  ["password", "abcde1!", RULE],
  ["password", "abcdefg!", RULE],
  ["password", "1234567!", RULE],
  ["password", "abcdef1+", RULE],
  ["confirmPassword", "abcdef1?", "The passwords did not match"],
  ["confirmPassword", undefined, "The passwords did not match"],
  ["organisationSize", "", "Organisation size is required"],
  ["mobileNumber", "07700 900123", "Phone number must include a country code (e.g., +44)"],
  ["description", "a\0b", "Remove the null character"],
])("%s of %j is refused: %s", async (field, value, message) => {
  await expect(signUpInput.validateAt(field, { ...FORM, [field]: value })).rejects.toThrow(message);
});
