import {
  type CSSVariablesResolver,
  type VariantColorsResolver,
  colorsTuple,
  createTheme,
  defaultVariantColorsResolver,
} from "@mantine/core";
import { type BrandColours, DIMMED_TEXT, PAGE_COLOUR, readableShades } from "#domain/branding";

const FONT = '"Inter Variable", system-ui, sans-serif';

/** Only a filled button takes the brand's colours as they were chosen. */
const variantColorResolver: VariantColorsResolver = (input) => {
  if (input.variant !== "filled" || input.color !== "brand") {
    return defaultVariantColorsResolver(input);
  }
  return {
    background: "var(--brand-fill)",
    hover: "var(--brand-fill)",
    color: "var(--brand-text)",
    // So that a pale button still has an edge.
    border: "1px solid var(--brand)",
  };
};

export const theme = createTheme({
  fontFamily: FONT,
  colors: { brand: colorsTuple("var(--brand)") },
  primaryColor: "brand",
  variantColorResolver,
  autoContrast: true,
  // Below this, white text keeps a contrast of 4.5 to 1.
  luminanceThreshold: 0.179,
  black: "#1c1b22",
  defaultRadius: "md",
  cursorType: "pointer",
  respectReducedMotion: true,
  headings: {
    fontFamily: FONT,
    fontWeight: "650",
    sizes: {
      h1: { fontSize: "1.625rem", lineHeight: "1.25" },
      h2: { fontSize: "1.125rem", lineHeight: "1.35" },
      h3: { fontSize: "1rem", lineHeight: "1.4" },
    },
  },
  components: {
    Button: { defaultProps: { variant: "filled" } },
    Menu: {
      defaultProps: {
        position: "bottom-end",
        shadow: "md",
        // Kept inside its landmark, and fixed so that a scrolling table does not clip it.
        withinPortal: false,
        floatingStrategy: "fixed",
        // The placeholder is not a menu item, which a menu's children must be.
        withInitialFocusPlaceholder: false,
      },
    },
    Paper: { defaultProps: { radius: "lg" } },
    // Or its <header> would count as a second banner.
    ModalHeader: { defaultProps: { role: "none" } },
    Modal: { defaultProps: { centered: true, closeButtonProps: { "aria-label": "Close" } } },
  },
});

/**
 * `--brand` can be read on white, on the page and on `--brand-accent`, whatever was chosen.
 * Mantine's own variables are repeated, so that these also work on a part of a page.
 */
export function brandVariables(colours: BrandColours): Record<`--${string}`, string> {
  const { ink, wash } = readableShades(colours);
  return {
    "--brand": ink,
    "--brand-accent": wash,
    "--brand-fill": colours.primary,
    "--brand-text": colours.buttonText,
    "--brand-hover": colours.hover,
    "--mantine-color-anchor": ink,
    "--mantine-color-brand-light": wash,
    "--mantine-color-brand-light-hover": wash,
    "--mantine-color-brand-light-color": ink,
  };
}

export function cssVariables(colours: BrandColours): ReturnType<CSSVariablesResolver> {
  return {
    variables: { "--page": PAGE_COLOUR },
    light: {
      ...brandVariables(colours),
      // Mantine's own greys and reds are too faint for small text.
      "--mantine-color-dimmed": DIMMED_TEXT,
      "--mantine-color-placeholder": "#6c737b",
      "--mantine-color-error": "#c92a2a",
    },
    dark: {},
  };
}
