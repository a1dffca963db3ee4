// Where a webhook may go: the address guard, with its own allowances and a few more refusals.
import { networkInterfaces } from "node:os";
import type { Context } from "#actions/common";
import {
  type Destination,
  type Guard,
  canonicalHost,
  checkHost,
  isHostName,
  isLoopbackAddress,
  loadGuard,
  portOf,
  resolveHost,
} from "#actions/scanners";
import { Refusal } from "#domain/common";

export interface Reach {
  guard: Guard;
  publicUrl: string;
  /** This machine's addresses, and the ports that the portal holds on it. */
  own: { addresses: string[]; ports: number[] };
}

/** It can be used after the transaction has ended. */
export async function loadReach(context: Context): Promise<Reach> {
  const interfaces = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return {
    guard: await loadGuard(context, "webhooks"),
    publicUrl: context.publicUrl,
    own: { addresses: interfaces.map(({ address }) => address), ports: context.ownPorts ?? [] },
  };
}

function refusal(message: string): Refusal {
  return new Refusal(message, "invalid-input");
}

function portalRefusal(url: URL): Refusal {
  return refusal(`${url.host} is part of this portal, which a webhook may not call.`);
}

function checkUrl({ publicUrl }: Reach, url: URL): void {
  const portal = new URL(publicUrl);
  const isSameHost = canonicalHost(url.hostname) === canonicalHost(portal.hostname);
  if (isSameHost && portOf(url) === portOf(portal)) throw portalRefusal(url);
  if (url.protocol !== "https:" && !isLoopbackAddress(url.hostname)) {
    throw refusal("The address must begin with https://, so that nobody else can read a message.");
  }
}

function checkNotOwnPort({ own }: Reach, url: URL, address: string): void {
  const isThisMachine = isLoopbackAddress(address) || own.addresses.includes(address);
  if (isThisMachine && own.ports.includes(portOf(url))) throw portalRefusal(url);
}

/** Throws a `Refusal` for what is out of bounds on its face. It looks no name up. */
export function checkWithoutLookup(reach: Reach, url: URL): void {
  checkUrl(reach, url);
  if (isHostName(url.hostname)) return;
  checkHost(reach.guard, url.hostname, portOf(url));
  checkNotOwnPort(reach, url, canonicalHost(url.hostname) ?? "");
}

/** The one address to connect to. Throws a `Refusal` if there is none that may be called. */
export async function destinationOf(reach: Reach, url: URL): Promise<Destination> {
  checkUrl(reach, url);
  const destination = await resolveHost(reach.guard, url.hostname, portOf(url));
  checkNotOwnPort(reach, url, destination.address);
  return destination;
}
