import { addDays } from "date-fns/addDays";

/** A key and certificate that nothing trusts, for a server on loopback. */
export async function selfSigned(daysLeft: number): Promise<{ key: string; cert: string }> {
  // Loaded late, since it is large and few scans need it.
  const { generate } = await import("selfsigned");
  const notAfterDate = addDays(new Date(), daysLeft);
  const made = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: addDays(notAfterDate, -90),
    notAfterDate,
  });
  return { key: made.private, cert: made.cert };
}
