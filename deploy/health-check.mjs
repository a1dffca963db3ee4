// The health check of the actions service and the workers, whose images have no curl.
import process from "node:process";

const reply = await globalThis.fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/healthz`);
process.stdout.write(await reply.text());
process.exitCode = reply.ok ? 0 : 1;
