import { MantineProvider } from "@mantine/core";
import { type ReactNode, useCallback, useLayoutEffect } from "react";
import { firmBrand, useBrand } from "#web/lib/brand.ts";
import { useObservable } from "#web/lib/observable.ts";
import { markUrl } from "./Logo.tsx";
import { cssVariables, theme } from "./theme.ts";

/** Themes the whole document, so that dialogs and toasts follow too. */
export function BrandProvider({ children }: { children: ReactNode }): ReactNode {
  const brand = useBrand();
  const resolver = useCallback(() => cssVariables(brand), [brand]);
  useLayoutEffect(() => {
    document.querySelector("link[rel=icon]")?.setAttribute("href", markUrl(brand));
  }, [brand]);
  // A moment of blank page is better than a moment in someone else's colours.
  const isKnown = useObservable(firmBrand) !== undefined;
  return (
    <MantineProvider theme={theme} cssVariablesResolver={resolver} forceColorScheme="light">
      {isKnown && children}
    </MantineProvider>
  );
}
