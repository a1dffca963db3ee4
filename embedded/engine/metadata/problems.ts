/** Metadata that the engine will not serve, with every reason found. */
export class MetadataError extends Error {
  readonly problems: string[];

  constructor(problems: string[]) {
    super(`The metadata is refused: ${problems.join("; ")}`);
    this.problems = problems;
  }
}

export function refuse(problem: string): never {
  throw new MetadataError([problem]);
}

export function refuseDuplicates(names: string[], what: string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) refuse(`${what} "${name}" appears more than once`);
    seen.add(name);
  }
}

/** Gathers problems, so that one start-up shows them all. */
export class Problems {
  private readonly found: string[] = [];

  check(place: string, step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!(error instanceof MetadataError)) throw error;
      this.found.push(...error.problems.map((problem) => `${place}: ${problem}`));
    }
  }

  throwIfAny(): void {
    if (this.found.length > 0) throw new MetadataError(this.found);
  }
}
