import { importClients, readClientFile } from "#actions/imports";
import { type Day, plusDays, plusMonths } from "#domain/common";
import type { Demo } from "./demo.ts";

/** One client that is due for renewal, and one that can still go on to Plus. */
function clientList(today: Day): string {
  const certificate = (number: string, daysAgo: number): string => {
    const issued = plusDays(today, -daysAgo);
    return `${number},Cyber Essentials,Whole organisation,${issued},${plusMonths(issued, 12)}`;
  };
  return [
    "Client,Industry,Employees,Contact,Email,Certificate number,Level,Scope,Issued,Expires",
    `Oakmere Joinery,Manufacturing,19,Beth Lowry,beth@oakmere.test,${certificate("DEMO-4471", 345)}`,
    `Penrose Accountants,Finance,12,Idris Vale,idris@penrose.test,${certificate("DEMO-9026", 30)}`,
  ].join("\n");
}

export async function seedImports(demo: Demo): Promise<void> {
  const context = await demo.as("partner@demo.test", 6);
  const { today, caller } = context;
  const file = await readClientFile(Buffer.from(clientList(today)), today);
  const request = { partner: caller.organisationId, name: "Certified elsewhere.csv", skip: 0 };
  await importClients(context, request, file);
}
