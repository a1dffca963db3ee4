import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "#web/ui/global.css";
import { Notifications } from "@mantine/notifications";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { RouterProvider } from "react-router-dom";
import { Provider } from "urql";
import { reportUncaughtErrors } from "#web/features/operations/index.ts";
import { authStatus, startAuth } from "#web/lib/auth.ts";
import { loadFirmBrand, rememberBrand } from "#web/lib/brand.ts";
import { createGraphqlClient } from "#web/lib/client.ts";
import { BrandProvider } from "#web/ui/BrandProvider.tsx";
import { createRouter } from "./router.tsx";

const TOAST_MS = 3000;

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root");

authStatus.subscribe(() => {
  if (authStatus.get() === "unauthenticated") rememberBrand(null);
});
void loadFirmBrand();
reportUncaughtErrors();
void startAuth();
createRoot(root).render(
  <StrictMode>
    <BrandProvider>
      <Notifications position="bottom-right" autoClose={TOAST_MS} />
      <Provider value={createGraphqlClient()}>
        <RouterProvider router={createRouter()} />
      </Provider>
    </BrandProvider>
  </StrictMode>,
);
