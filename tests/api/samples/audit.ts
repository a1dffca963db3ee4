import type { AreaSamples } from "./area.ts";

export default {
  routes: {
    "GET /api/audit-trail.xlsx": {
      roles: ["platform-admin"],
      prepare: ({ client }) =>
        Promise.resolve((api) => api.fetch(`/api/audit-trail.xlsx?organisation=${client.id}`)),
    },
  },
} satisfies AreaSamples;
