export { CheckYourMail } from "./CheckYourMail.tsx";
export { NameFields } from "./NameFields.tsx";
export { NO_PASSWORD, NewPasswordFields } from "./NewPasswordFields.tsx";
export { ReadyToSignIn } from "./ReadyToSignIn.tsx";
