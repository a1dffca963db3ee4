import type { AreaSamples } from "./area.ts";

export default {
  publicRoutes: [
    "GET /api/sign-ups",
    "POST /api/sign-ups",
    "GET /api/sign-ups/:token",
    "POST /api/sign-ups/:token",
  ],
} satisfies AreaSamples;
