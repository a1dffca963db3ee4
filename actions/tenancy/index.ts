export * from "./api-tokens.ts";
export * from "./authenticate.ts";
export * from "./hasura-session.ts";
export * from "./memberships.ts";
export * from "./people.ts";
export * from "./query-depth.ts";
export * from "./second-factor.ts";
export * from "./within-reach.ts";
