export * from "./describe-session.ts";
