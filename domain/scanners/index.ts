export * from "./exposure.ts";
export * from "./ports.ts";
export * from "./scanners.ts";
export { WATCHED_SERVICES, speaksTls } from "./services.ts";
export * from "./tls-rules.ts";
