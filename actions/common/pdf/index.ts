export * from "./brand.ts";
export * from "./colours.ts";
export * from "./document.ts";
export * from "./flow.ts";
export * from "./furniture.ts";
export * from "./logo.ts";
export * from "./qr-code.ts";
export * from "./text.ts";
