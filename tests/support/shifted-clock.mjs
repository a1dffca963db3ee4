// Loaded with --import. Sets a process's clock back, so that a test need not wait for the next minute.
import process from "node:process";

const shift = Number(process.env.CLOCK_BEHIND_MS);
const realNow = Date.now;
Date.now = () => realNow() - shift;
globalThis.Date = new Proxy(Date, {
  construct: (target, given, subclass) =>
    Reflect.construct(target, given.length > 0 ? given : [Date.now()], subclass),
});
