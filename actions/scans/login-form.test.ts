import { expect, test } from "vitest";
import { fillLoginForm } from "./login-form.ts";

const LOGIN = { username: "dana", password: "a&b c" };

test("the sign-in form is picked out, and keeps its hidden fields", () => {
  const form = fillLoginForm(
    `<form action="/search"><input name="q"></form>
     <form action="/join"><input type="password" name="a"><input type="password" name="b"></form>
     <form action="/in?to=a&amp;b"><input type="hidden" name="token" value="x&lt;">
       <input name="branch" value="north"><div><input name="userName"></div>
       <input type="PASSWORD" name="secret"><input type="checkbox" name="stay">
       <input name="old" disabled><button name="go" value="1"></button><button name="back"></button>
     </form>`,
    LOGIN,
  );
  expect(form?.action).toBe("/in?to=a&b");
  expect(String(form?.fields)).toBe("token=x%3C&branch=north&userName=dana&secret=a%26b+c&go=1");
});

test("a page with no password field has no sign-in form", () => {
  expect(fillLoginForm('<form><input name="email"></form><div id="app">', LOGIN)).toBeUndefined();
});
