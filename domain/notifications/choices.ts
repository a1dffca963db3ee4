import { type SettingGroup, groupNamed } from "./catalogue.ts";

/** Switches by name. One that is missing is left to the layer beneath. */
export type Choices = Record<string, boolean>;

export function toChoices(rows: { name: string; enable: boolean }[]): Choices {
  return Object.fromEntries(rows.map(({ name, enable }) => [name, enable]));
}

/** Layers run from the firm's defaults to the most particular choice. The last to speak wins. */
export function isOn(name: string, layers: Choices[]): boolean {
  return layers.findLast((layer) => Object.hasOwn(layer, name))?.[name] ?? true;
}

/** Whether each of a group's events has a switch of its own, under these feature flags. */
export function isItemised(group: SettingGroup, flags: readonly string[]): boolean {
  return group.isAlwaysItemised ?? flags.includes("new-notification-settings");
}

export function wantsMail(event: string, layers: Choices[], flags: readonly string[]): boolean {
  const group = groupNamed(event);
  if (!group) return true;
  return isOn(group.id, layers) && (!isItemised(group, flags) || isOn(event, layers));
}
