import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "#web/ui/global.css";
import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { RouterProvider } from "react-router-dom";
import { Provider } from "urql";
import { startAuth } from "#web/lib/auth.ts";
import { createGraphqlClient } from "#web/lib/client.ts";
import { cssVariables, theme } from "#web/ui/theme.ts";
import { createRouter } from "./router.tsx";

const TOAST_MS = 3000;

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root");

void startAuth();
createRoot(root).render(
  <StrictMode>
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light">
      <Notifications position="bottom-right" autoClose={TOAST_MS} />
      <Provider value={createGraphqlClient()}>
        <RouterProvider router={createRouter()} />
      </Provider>
    </MantineProvider>
  </StrictMode>,
);
