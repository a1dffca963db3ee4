import type { Rule } from "../rule.ts";
import { closedRule } from "./closed.ts";
import { ACCESS } from "./requirements.ts";

export const ACCESS_RULES: Rule[] = [
  closedRule("unique-credentials", ACCESS.unique, {
    why: "Some accounts are shared.",
    fix: "Give each person an account of their own, suppliers included, and disable the shared ones.",
  }),
  closedRule("least-privilege", ACCESS.privileges, {
    why: "People can reach more than their jobs need.",
    fix: "Grant access by role, and take the old access away when someone changes job.",
  }),
  closedRule("separate-administrator-accounts", ACCESS.separate, {
    why: "Everyday accounts are used for administration.",
    fix: "Make them standard accounts, and give each administrator a second account for that work alone.",
  }),
  closedRule("administrator-record", ACCESS.privileges, {
    why: "There is no list of who has an administrator account.",
    fix: "Make one that covers devices, cloud services and suppliers.",
  }),
  closedRule("administrator-review", ACCESS.privileges, {
    why: "Nobody checks that administrators still need their access.",
    fix: "Name someone to go through the list at a set interval, and do it once now.",
  }),
  closedRule("password-guessing-limits", ACCESS.guessing, {
    choice: "other",
    why: "Some accounts have nothing to stop their passwords being guessed.",
    fix: "Turn on multi-factor authentication, allow no more than 10 attempts in 5 minutes, or lock the account after 10 failures or fewer.",
  }),
  closedRule("password-quality", ACCESS.quality, {
    choice: "other",
    why: "Some accounts can have weak passwords. Eight characters alone is not enough, nor are fewer with multi-factor authentication.",
    fix: "Require at least 12 characters, or at least 8 with multi-factor authentication or a block list of common passwords.",
  }),
  closedRule("account-compromise", ACCESS.compromise, {
    why: "There is no set way to act on a stolen password.",
    fix: "Tell staff whom to call, and have that person change the password and end its sessions at once.",
  }),
  closedRule("cloud-administrator-mfa", ACCESS.mfa, {
    why: "Some administrators can sign in to a cloud service without multi-factor authentication.",
    fix: "Require it of every administrator on each service that offers it, even where it costs extra.",
  }),
  closedRule("cloud-user-mfa", ACCESS.mfa, {
    why: "Some users can sign in to a cloud service without multi-factor authentication.",
    fix: "Require it of every user on each service that offers it, even where it costs extra.",
  }),
];
