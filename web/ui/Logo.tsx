import { Group, Image, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Brand, BrandColours } from "#domain/branding";
import { useBrand } from "#web/lib/brand.ts";

const GATEHOUSE = "M7 7h4v3h3V7h4v3h3V7h4v18h-5.5v-6a3.5 3.5 0 0 0-7 0v6H7z";

/** The product's mark in a brand's colours, as an image's address. */
export function markUrl({ primary, buttonText }: BrandColours): string {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
    `<rect width="32" height="32" rx="8" fill="${primary}"/>` +
    `<path fill="${buttonText}" d="${GATEHOUSE}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

interface Props {
  size?: number;
  /** In place of the brand on screen, for a preview. */
  brand?: Brand;
}

export function Logo({ size = 32, brand: given }: Props): ReactNode {
  const worn = useBrand();
  const brand = given ?? worn;
  // A logo that has just been replaced is gone before every open page has heard.
  const [missingUrl, setMissingUrl] = useState<string | null>(null);
  if (brand.logoUrl && brand.logoUrl !== missingUrl) {
    return (
      <Image
        src={brand.logoUrl}
        alt={brand.name}
        h={size * 1.25}
        w="auto"
        maw={`min(${size * 6}px, 100%)`}
        fit="contain"
        flex="none"
        onError={() => setMissingUrl(brand.logoUrl)}
      />
    );
  }
  return (
    <Group gap={10} wrap="nowrap" miw={0} maw="100%">
      <img src={markUrl(brand)} alt="" width={size} height={size} />
      <Text component="span" fw={700} fz={size * 0.56} lts="-0.02em" c="black" truncate>
        {brand.name}
      </Text>
    </Group>
  );
}
