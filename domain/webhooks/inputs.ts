import { array, boolean, number, object, string } from "yup";
import { REQUIRED, lineField, tooLong, uuidField } from "#domain/common";
import { WEBHOOK_EVENTS } from "./events.ts";
import { MOST_OVERLAP_HOURS, MOST_URL_LENGTH } from "./limits.ts";

/** What is wrong with how an address is written. The server's guard judges where it leads. */
function urlProblem(text: string): string | undefined {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) {
    return "Enter a full address, like https://tickets.example.com/hooks/gatehouse";
  }
  const url = new URL(text);
  if (url.username || url.password) return "Leave out the user name and password";
  if (url.href.includes("#")) return "Leave out the # and what follows it, which is never sent";
  if (url.port === "0") return "Enter a port from 1 to 65535";
  // Encoding can make it longer than it was typed.
  return url.href.length > MOST_URL_LENGTH ? tooLong(MOST_URL_LENGTH) : undefined;
}

const CHOOSE_EVENTS = "Choose at least one event";
const OVERLAP = `Enter a whole number of hours from 0 to ${MOST_OVERLAP_HOURS}`;

const SETTINGS = {
  name: lineField(80),
  url: lineField(MOST_URL_LENGTH).test("url", (text, { createError }) => {
    const message = text ? urlProblem(text) : undefined;
    return message === undefined || createError({ message });
  }),
  events: array(
    string()
      .required(REQUIRED)
      .oneOf(WEBHOOK_EVENTS, `An event is one of ${WEBHOOK_EVENTS.join(", ")}`),
  )
    .required(CHOOSE_EVENTS)
    .min(1, CHOOSE_EVENTS),
};

const isEnabled = boolean().required(REQUIRED);

export const endpointInput = object({ endpointId: uuidField() });
export const addEndpointInput = object({ ...SETTINGS, isEnabled });
export const updateEndpointInput = endpointInput.shape(SETTINGS);
export const switchEndpointInput = endpointInput.shape({ isEnabled });
export const deliveryInput = object({ deliveryId: uuidField() });

export const rotateSecretInput = endpointInput.shape({
  overlapHours: number()
    .typeError(OVERLAP)
    .integer(OVERLAP)
    .min(0, OVERLAP)
    .max(MOST_OVERLAP_HOURS, OVERLAP)
    .required(REQUIRED),
});
