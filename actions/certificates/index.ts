export * from "./draw-certificate.ts";
export * from "./lifecycle.ts";
export * from "./public-page.ts";
