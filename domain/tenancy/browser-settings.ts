/** The only settings that reach the browser. Anyone may read them. */
export interface BrowserSettings {
  firmName: string;
  oidc: { url: string; realm: string; clientId: string; scopes: string };
}
