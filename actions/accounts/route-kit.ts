import type { FastifyRequest } from "fastify";
import type { AnyObjectSchema, InferType } from "yup";

export interface TokenRequest {
  Params: { token: string };
}

/** Route options for a link that stands in for a password. */
export const LINK_ROUTE = { config: { rateLimit: { max: 60, timeWindow: "1 minute" } } };

export function parseBody<Schema extends AnyObjectSchema>(
  schema: Schema,
  { body }: FastifyRequest,
): Promise<InferType<Schema>> {
  return schema.validate(body ?? {}, { abortEarly: false, stripUnknown: true });
}
