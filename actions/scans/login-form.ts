import { DomUtils, parseDocument } from "htmlparser2";

type Element = ReturnType<typeof DomUtils.findAll>[number];

const NAMES_A_USER = /user|mail|login|account/i;

export interface FilledForm {
  action: string;
  fields: URLSearchParams;
}

function typeOf({ name, attribs }: Element): string {
  return attribs.type?.toLowerCase() ?? (name === "button" ? "submit" : "text");
}

function controlsOf(form: Element): Element[] {
  const isControl = ({ name, attribs }: Element): boolean =>
    (name === "input" || name === "button") && Boolean(attribs.name) && !("disabled" in attribs);
  return DomUtils.findAll(isControl, form.children);
}

/** A page's sign-in form, filled in. A form with two passwords is for choosing one, so is not it. */
export function fillLoginForm(
  html: string,
  { username, password }: { username: string; password: string },
): FilledForm | undefined {
  for (const form of DomUtils.getElementsByTagName("form", parseDocument(html))) {
    const controls = controlsOf(form);
    const ofType = (...types: string[]): Element[] =>
      controls.filter((each) => types.includes(typeOf(each)));
    const [secret, ...others] = ofType("password");
    if (!secret || others.length > 0) continue;

    const typed = ofType("text", "email", "tel");
    const user = typed.find(({ attribs }) => NAMES_A_USER.test(attribs.name ?? "")) ?? typed[0];
    const ticked = ofType("checkbox", "radio").filter(({ attribs }) => "checked" in attribs);
    const fields = new URLSearchParams();
    for (const control of [
      ...ofType("hidden"),
      ...typed,
      secret,
      ...ticked,
      ...ofType("submit").slice(0, 1),
    ]) {
      const { name = "", value = ticked.includes(control) ? "on" : "" } = control.attribs;
      const given = control === user ? username : value;
      fields.append(name, control === secret ? password : given);
    }
    return { action: form.attribs.action ?? "", fields };
  }
  return undefined;
}
