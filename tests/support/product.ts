export interface Product {
  url: string;
  databaseUrl: string;
}

/** The product under test: the one that the global setup started, or the one that was named. */
export function product(): Product {
  const { GATEHOUSE_TEST_URL: url, GATEHOUSE_TEST_DATABASE_URL: databaseUrl } = process.env;
  if (!url || !databaseUrl) {
    throw new Error("Set both GATEHOUSE_TEST_URL and GATEHOUSE_TEST_DATABASE_URL, or neither.");
  }
  return { url, databaseUrl };
}
