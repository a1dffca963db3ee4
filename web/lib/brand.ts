import { useLayoutEffect } from "react";
import type { Brand } from "#domain/branding";
import { DEFAULT_THEME } from "#domain/common";
import { publicRequest } from "./http.ts";
import { Observable, useObservable } from "./observable.ts";
import { recall, remember } from "./storage.ts";

const PRODUCT_BRAND: Brand = { ...DEFAULT_THEME, name: "Gatehouse", logoUrl: null };
const LAST_BRAND = "last-brand";

/** What a page wears unless it belongs to one organisation. Undefined until the server has said. */
export const firmBrand = new Observable<Brand | undefined>(undefined);

/** The mounted components that ask for a brand. The newest has its way. */
const wearers = new Observable<{ brand: Brand }[]>([]);

export async function loadFirmBrand(): Promise<void> {
  // The guard reports a server that cannot be reached, and needs some colours to do it in.
  firmBrand.set(await publicRequest<Brand>("/api/brand").catch(() => PRODUCT_BRAND));
}

/** The brand on screen. */
export function useBrand(): Brand {
  const fallback = useObservable(firmBrand) ?? PRODUCT_BRAND;
  return useObservable(wearers).at(-1)?.brand ?? fallback;
}

/** Dresses the whole page in a brand while the caller is mounted, from before its first paint. */
export function useWornBrand(brand: Brand | undefined): void {
  useLayoutEffect(() => {
    if (!brand) return undefined;
    const wearer = { brand };
    wearers.set([...wearers.get(), wearer]);
    return () => wearers.set(wearers.get().filter((each) => each !== wearer));
  }, [brand]);
}

/** Keeps the signed-in user's brand for the next loading screen, in any tab. Null forgets it. */
export function rememberBrand(brand: Brand | null): void {
  remember(LAST_BRAND, brand, "localStorage");
}

export function recallBrand(): Brand | undefined {
  const kept = recall<Brand>(LAST_BRAND, "localStorage");
  return kept ? { ...PRODUCT_BRAND, ...kept } : undefined;
}
