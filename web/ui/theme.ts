import { type CSSVariablesResolver, colorsTuple, createTheme } from "@mantine/core";
import { DEFAULT_THEME } from "#domain/common";

const FONT = '"Inter Variable", system-ui, sans-serif';

export const theme = createTheme({
  fontFamily: FONT,
  colors: { brand: colorsTuple(DEFAULT_THEME.primary) },
  primaryColor: "brand",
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
    Paper: { defaultProps: { radius: "lg" } },
    // Or its <header> would count as a second banner.
    ModalHeader: { defaultProps: { role: "none" } },
    Modal: { defaultProps: { centered: true, closeButtonProps: { "aria-label": "Close" } } },
  },
});

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {
    "--brand": DEFAULT_THEME.primary,
    "--brand-text": DEFAULT_THEME.buttonText,
    "--brand-accent": DEFAULT_THEME.accent,
    "--brand-hover": DEFAULT_THEME.hover,
  },
  // Mantine's own greys and reds are too faint for small text.
  light: {
    "--mantine-color-dimmed": "#5c636a",
    "--mantine-color-placeholder": "#6c737b",
    "--mantine-color-error": "#c92a2a",
    "--mantine-color-brand-light": DEFAULT_THEME.accent,
    "--mantine-color-brand-light-hover": DEFAULT_THEME.accent,
  },
  dark: {},
});
