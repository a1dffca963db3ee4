import { start } from "./commands/start.ts";

await start({ demo: true, hotReload: true });
