export function compiledCopy(root: string, entry: string): Promise<string | undefined>;
export function compileInto(outdir: string, entry: string): Promise<string>;
