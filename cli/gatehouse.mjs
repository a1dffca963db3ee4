#!/usr/bin/env node
import process from "node:process";
import { launch } from "./launch.mjs";

await launch("program.ts", process.argv.slice(2), { compiled: true });
