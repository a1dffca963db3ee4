// Loaded before the product, this makes each wait of half an hour or more 200 times shorter.
const { setTimeout: wait } = globalThis;
const LONG_MS = 30 * 60_000;

function hurried(callback, delay, ...rest) {
  return wait(callback, delay >= LONG_MS ? delay / 200 : delay, ...rest);
}

globalThis.setTimeout = Object.defineProperties(hurried, Object.getOwnPropertyDescriptors(wait));
