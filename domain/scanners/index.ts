export * from "./exposure.ts";
export * from "./ports.ts";
export * from "./scanners.ts";
export { speaksTls } from "./services.ts";
export * from "./tls-rules.ts";
