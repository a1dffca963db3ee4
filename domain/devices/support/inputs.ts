import { type StringSchema, array, boolean, number, object, string } from "yup";
import {
  REQUIRED,
  dayField,
  isDay,
  lineField,
  noteField,
  textField,
  uuidField,
} from "#domain/common";
import { WINDOWS_EDITIONS } from "../systems/windows.ts";
import { PRODUCT_KEYS } from "./releases.ts";

function optional(
  field: StringSchema<string | undefined>,
): StringSchema<string | null | undefined, object, null, "d"> {
  return field
    .transform((text: string | null) => text?.trim() || null)
    .optional()
    .nullable()
    .default(null);
}

/** A version must be written as devices are matched, or the release would never be found. */
function versionShape(product: string | undefined): [shape: RegExp, example: string] {
  if (product === "windows") return [/^(?:\d\d?(?:\.\d)?|XP|Vista)(?: SP\d)?$/, "11"];
  if (product === "windows-server") return [/^\d\d[\dH]\d(?: R2)?(?: SP\d| S?AC)?$/, "2025"];
  if (product === "ubuntu") return [/^\d\d\.(?:04|10)$/, "26.04"];
  if (product === "android") return [/^\d\d?(?:\.\d)?$/, "17"];
  return product === "macos" ? [/^(?:\d\d|10\.\d\d?)$/, "27"] : [/^\d{1,4}$/, "27"];
}

/** From Windows 10 on, support is by feature release, and devices report it as a build. */
function hasFeatureReleases(product: unknown, version: unknown): boolean {
  return product === "windows" && Number(version) >= 10;
}

const NOT_A_BUILD = "Enter a whole number, such as 26200";

export const releaseInput = object({
  releaseId: optional(uuidField()),
  product: string().required(REQUIRED).oneOf(PRODUCT_KEYS, "Choose a system from the list"),
  version: textField()
    .trim()
    .required(REQUIRED)
    .when("product", ([product]: (string | undefined)[], field) => {
      const [shape, example] = versionShape(product);
      const message = `Enter the main version alone, such as ${example}`;
      return field.matches(shape, { message, excludeEmptyString: true });
    }),
  featureRelease: optional(textField().uppercase())
    .matches(/^\d\d(?:H[12]|\d\d)$/, "Enter it like 25H2")
    .when(["product", "version"], {
      is: hasFeatureReleases,
      then: (field) => field.required(REQUIRED),
      otherwise: (field) => field.transform(() => null),
    }),
  editions: array(string().required().oneOf(WINDOWS_EDITIONS, "Choose editions from the list"))
    .max(WINDOWS_EDITIONS.length)
    .transform((editions: string[] | null) => [...new Set(editions)])
    .default([])
    .when("product", ([product], field) =>
      product === "windows" ? field : field.transform(() => []),
    ),
  build: number()
    .transform((build: number, typed: unknown) => (typed === "" ? null : build))
    .typeError(NOT_A_BUILD)
    .integer(NOT_A_BUILD)
    .min(1, NOT_A_BUILD)
    .max(999_999, NOT_A_BUILD)
    .nullable()
    .default(null)
    .when(["product", "version"], {
      is: hasFeatureReleases,
      then: (field) => field.required(REQUIRED),
    }),
  supportEnds: optional(dayField()),
  extendedSupportEnds: optional(dayField()).test("order", (day, { parent, createError }) => {
    const { supportEnds } = parent as { supportEnds: string | null };
    if (!day || !isDay(day)) return true;
    if (!supportEnds) return createError({ message: "Give the last day of ordinary support too" });
    return (
      day >= supportEnds || createError({ message: "This must be after ordinary support ends" })
    );
  }),
  needsReview: boolean()
    .transform((value: boolean | null) => value ?? false)
    .default(false),
  note: optional(noteField()),
});

export const removeReleaseInput = object({ releaseId: uuidField() });

export const supportFileInput = object({
  name: lineField(255),
  replacesEdits: boolean().typeError("replacesEdits must be true or false").default(false),
});
