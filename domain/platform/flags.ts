/** Each flag, and whether a new installation has it on. */
export const FLAG_DEFAULTS = {
  "client-manager": true,
  "new-marketplace": true,
  "free-security-assessment": true,
  "immediate-action": true,
  "new-ce-and-cep-ui": true,
  "internal-scanning": true,
  onboarding: true,
  checklist: true,
  "new-internal-scan-flow": true,
  "mobile-upload-and-skip": true,
  "deal-manager": true,
  "edit-deal": true,
  "fast-track": true,
  "new-partner-and-client-settings": true,
  "new-pen-test": false,
  "nav-bar": false,
  "new-notification-settings": false,
  "duplicate-project-prevention": false,
  "product-analytics-tour": false,
  "partner-global-notifications": false,
} as const;

export type Flag = keyof typeof FLAG_DEFAULTS;

export const FLAGS = Object.keys(FLAG_DEFAULTS) as Flag[];
