export function compiledCopy(root: string, entry: string): Promise<string | undefined>;
