/** Inclusive. */
export type PortRange = [first: number, last: number];

export const EVERY_PORT: PortRange[] = [[1, 65535]];

/** In order, with ranges that touch or overlap joined. */
export function mergePorts(ranges: PortRange[]): PortRange[] {
  const merged: PortRange[] = [];
  for (const [first, last] of ranges.toSorted(([one], [other]) => one - other)) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

/** Reads a list such as "22,80,8000-8100". */
export function parsePorts(text: string): PortRange[] | undefined {
  const ranges: PortRange[] = [];
  for (const part of text.split(",")) {
    const [, from, to = from] = /^(\d{1,5})(?:-(\d{1,5}))?$/.exec(part.trim()) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && first <= last && last <= 65535)) return undefined;
    ranges.push([first, last]);
  }
  return mergePorts(ranges);
}

export function formatPorts(ranges: PortRange[]): string {
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

export function includesPort(ranges: PortRange[], port: number): boolean {
  return ranges.some(([first, last]) => port >= first && port <= last);
}

export function withoutPorts(ranges: PortRange[], ports: number[]): PortRange[] {
  return ports.reduce(
    (left, port) =>
      left.flatMap(([first, last]) => {
        const below: PortRange = [first, Math.min(last, port - 1)];
        const above: PortRange = [Math.max(first, port + 1), last];
        return [below, above].filter(([from, to]) => from <= to);
      }),
    ranges,
  );
}

export function justPorts(ports: number[]): PortRange[] {
  return mergePorts(ports.map((port) => [port, port]));
}
