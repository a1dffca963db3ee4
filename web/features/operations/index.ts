export function reportError(_error: unknown): void {}
