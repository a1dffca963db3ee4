import type { Statement } from "../sql/statement.ts";

/** Each one stays in the memory of every connection that has run it. */
const MAX_PREPARED_STATEMENTS = 300;
const MAX_PREPARED_LENGTH = 20_000;

/** Chooses the statements that connections prepare. `pg` prepares one that has a name. */
export class PreparedNames {
  private readonly names = new Map<string, string>();

  of({ text, hasArrayParameter }: Statement): string | undefined {
    if (hasArrayParameter || text.length > MAX_PREPARED_LENGTH) return undefined;
    const { names } = this;
    if (!names.has(text) && names.size < MAX_PREPARED_STATEMENTS) names.set(text, `s${names.size}`);
    return names.get(text);
  }
}
