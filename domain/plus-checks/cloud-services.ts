import { listOf } from "#domain/common";
import type { CheckKey } from "#domain/plus";
import type { Answer } from "#domain/question-sets";

const MAX_CLOUD_SERVICES = 200;
export const CLOUD_NAME_LENGTH = 200;

export const CLOUD_CHECKS: CheckKey[] = ["mfa-user", "mfa-admin", "cloud-account-separation"];

export const CLOUD_KINDS = {
  saas: "Software (SaaS)",
  paas: "Platform (PaaS)",
  iaas: "Infrastructure (IaaS)",
  social: "Social media",
};

export type CloudKind = keyof typeof CLOUD_KINDS;

export const CLOUD_KIND_KEYS = Object.keys(CLOUD_KINDS) as CloudKind[];

export interface CloudService {
  id: string;
  name: string;
  kind: CloudKind;
  offers_mfa: boolean;
  signs_in_with_id: string | null;
}

function isSameName(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

export function coveredBy<Service extends CloudService>(
  { id }: Pick<CloudService, "id">,
  services: readonly Service[],
): Service[] {
  return services.filter(({ signs_in_with_id }) => signs_in_with_id === id);
}

/** The subjects of test 4: one for each sign-in, named with the services that share it. */
export function signIns(services: readonly CloudService[]): { key: string; name: string }[] {
  return services
    .filter(({ signs_in_with_id }) => signs_in_with_id === null)
    .map((service) => {
      const others = coveredBy(service, services).map(({ name }) => name);
      const name = others.length > 0 ? `${service.name}, with ${listOf(others)}` : service.name;
      return { key: service.id, name };
    });
}

/** Those of some results that test this service's MFA. */
export function mfaResultsOf<Result extends { check_key: string; subject_key: string }>(
  service: CloudService,
  results: readonly Result[],
): Result[] {
  return results.filter(
    ({ check_key, subject_key }) => subject_key === service.id && check_key.startsWith("mfa-"),
  );
}

/** Why a service, new or changed, cannot stand beside those that are listed. */
export function serviceProblem(
  service: CloudService,
  listed: readonly CloudService[],
): string | undefined {
  const others = listed.filter(({ id }) => id !== service.id);
  if (others.length >= MAX_CLOUD_SERVICES) {
    return `A project can list at most ${MAX_CLOUD_SERVICES} cloud services.`;
  }
  if (others.some(({ name }) => isSameName(name, service.name))) {
    return `${service.name} is already listed.`;
  }
  const lendsSignIn = coveredBy(service, others).length > 0;
  if (service.signs_in_with_id === null) return undefined;
  const provider = others.find(({ id }) => id === service.signs_in_with_id);
  if (!provider)
    return "Choose another of this project's services as the one that it signs in with.";
  if (provider.signs_in_with_id !== null) {
    return `${provider.name} has no sign-in of its own. Choose the service that it signs in with.`;
  }
  return lendsSignIn
    ? `Other services sign in with ${service.name}, so it must keep a sign-in of its own.`
    : undefined;
}

function nameIn(row: Record<string, string>): string {
  const name = (row.name ?? "").replace(/\s+/g, " ").trim();
  return [...name].slice(0, CLOUD_NAME_LENGTH).join("").trim();
}

function rowsOf(answer: Answer | undefined): Record<string, string>[] {
  return answer?.none ? [] : (answer?.rows ?? []);
}

/** The services that a self-assessment lists, each once, and whether it says that they have MFA. */
export function declaredServices(
  listed: Answer | undefined,
  withoutMfa: Answer | undefined,
): Pick<CloudService, "name" | "kind" | "offers_mfa">[] {
  const lacking = rowsOf(withoutMfa).map(nameIn);
  // One that is named only as lacking MFA is in scope all the same.
  const rows = [...rowsOf(listed), ...rowsOf(withoutMfa)];
  const services = rows.map((row) => ({
    name: nameIn(row),
    kind: CLOUD_KIND_KEYS.find((kind) => kind === row.kind) ?? "saas",
    offers_mfa: !lacking.some((name) => isSameName(name, nameIn(row))),
  }));
  return services.filter(
    ({ name }, index) =>
      name !== "" && services.findIndex((other) => isSameName(other.name, name)) === index,
  );
}
