// Stands in for nmap, and sends nothing. It reports the ports that it was given as open, unless a
// file beside it is named after the address: then it hangs, with a child, and writes their ids there.
import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import process from "node:process";
import { setInterval } from "node:timers";

const [folder, ...args] = process.argv.slice(2);
const valueOf = (flag) => args[args.indexOf(flag) + 1];
const address = args.at(-1);
const orderToHang = path.join(folder, address);

function report(ports) {
  return `<nmaprun scanner="nmap"><scaninfo protocol="tcp" services="${valueOf("-p")}"/><host>
    <status state="up"/><address addr="${address}" addrtype="ipv4"/><ports>${ports}</ports>
    </host></nmaprun>`;
}

if (args.includes("--version")) {
  process.stdout.write("Nmap version 7.93\n");
} else if (existsSync(orderToHang)) {
  // A whole report of nothing, which would close every finding if it were believed.
  writeFileSync(valueOf("-oX"), report('<extraports state="closed" count="1"/>'));
  process.on("SIGTERM", () => {});
  const child = spawn("/bin/sh", ["-c", "trap '' TERM; exec sleep 600"], { stdio: "inherit" });
  writeFileSync(orderToHang, JSON.stringify([process.pid, child.pid]));
  setInterval(() => {}, 1000);
} else {
  const open = `<port protocol="tcp" portid="${valueOf("-p")}"><state state="open"/></port>`;
  writeFileSync(valueOf("-oX"), report(open));
}
