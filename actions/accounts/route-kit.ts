import type { FastifyRequest } from "fastify";
import type { AnyObjectSchema, InferType } from "yup";

export interface TokenRequest {
  Params: { token: string };
}

/** Route options for whatever takes a password, or a link that stands in for one. */
export const CREDENTIAL_ROUTE = { config: { rateLimit: { max: 60, timeWindow: "1 minute" } } };

/** Route options for a form that makes us send mail to an address that a stranger typed. */
export const MAILING_ROUTE = { config: { rateLimit: { max: 20, timeWindow: "15 minutes" } } };

export function parseBody<Schema extends AnyObjectSchema>(
  schema: Schema,
  { body }: FastifyRequest,
): Promise<InferType<Schema>> {
  return schema.validate(body ?? {}, { abortEarly: false, stripUnknown: true });
}
