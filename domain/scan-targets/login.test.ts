import { expect, test } from "vitest";
import { loginInput } from "./inputs.ts";
import { loginFrom } from "./login.ts";

const SITE = "https://shop.example/app";
const ACCOUNT = { username: "jo", password: " a pass; word " };

const read = (typed: object) =>
  loginFrom(SITE, loginInput.validateSync({ targetId: crypto.randomUUID(), ...typed }));

test.each(["/login", "shop.example/login", " HTTPS://shop.example:443/login "])(
  "a sign-in page can be given as %j, and the password is kept as typed",
  (loginUrl) => {
    const login = { type: "form", loginUrl: "https://shop.example/login", ...ACCOUNT };
    expect(read({ authType: "form", loginUrl, ...ACCOUNT })).toEqual(login);
  },
);

test.each([
  "https://other.example/login",
  "http://shop.example/login",
  "shop.example.other.example/login",
  "shop.example@other.example/",
  "https://jo:pass@shop.example/",
  "https://shop.example:8443/",
])("a password is never sent to %s", (loginUrl) => {
  expect(() => read({ authType: "form", loginUrl, ...ACCOUNT })).toThrow("must be on");
});

test("a cookie can be pasted as a header, and other types' parts are dropped", () => {
  const login = read({ authType: "cookie", cookie: "Cookie: a=1; b=x=y;", ...ACCOUNT });
  expect(login).toEqual({ type: "cookie", cookie: "a=1; b=x=y;" });
});

test.each([
  [{ authType: "cookie", cookie: "abc123" }, "Enter cookies like"],
  [{ authType: "cookie", cookie: "a=1\r\nHost: other.example" }, /one line|Enter cookies like/],
  [{ authType: "cookie", cookie: null }, "required"],
  [{ authType: "basic", username: "jo" }, "required"],
  [{ authType: "basic", username: "jo:x", password: "y" }, "colon"],
])("%j is refused", (typed, problem) => expect(() => read(typed)).toThrow(problem));
