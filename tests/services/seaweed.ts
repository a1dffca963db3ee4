import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { CreateBucketCommand, ListObjectsV2Command, S3Client } from "@aws-sdk/client-s3";
import { LOOPBACK, type ServerProcess, freePorts, startServer } from "./server-process.ts";

const Bucket = "gatehouse";
const region = "eu-west-2";
const credentials = { accessKeyId: "gatehouse", secretAccessKey: "only-for-these-tests" };

export interface Seaweed extends ServerProcess {
  /** The product's settings for it. */
  settings: Record<string, string>;
  keys(): Promise<string[]>;
}

/** A real S3 server that checks signatures, with one empty bucket. */
export async function startSeaweed(folder: string): Promise<Seaweed> {
  const parts = ["master", "volume", "filer", "s3"];
  const ports = await freePorts(...parts.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]));
  const { accessKeyId: accessKey, secretAccessKey: secretKey } = credentials;
  const identity = { name: "portal", credentials: [{ accessKey, secretKey }], actions: ["Admin"] };
  await writeFile(path.join(folder, "s3.json"), JSON.stringify({ identities: [identity] }));

  const endpoint = `http://${LOOPBACK}:${ports["s3.port"]}`;
  const client = new S3Client({
    endpoint,
    region,
    credentials,
    defaultsMode: "standard",
    forcePathStyle: true,
    maxAttempts: 1,
  });
  const server = await startServer({
    program: "WEED",
    folder,
    args: [
      "server",
      `-dir=${folder}`,
      `-ip=${LOOPBACK}`,
      `-ip.bind=${LOOPBACK}`,
      ...Object.entries(ports).map(([name, port]) => `-${name}=${port}`),
      "-master.telemetry=false",
      "-master.peers=none",
      "-master.volumeSizeLimitMB=64",
      "-volume.max=32",
      "-volume.minFreeSpace=0",
      `-filer.localSocket=${folder}/filer.sock`,
      "-s3",
      "-s3.config=s3.json",
      "-s3.port.iceberg=0",
      `-s3.localSocket=${folder}/s3.sock`,
    ],
    probe: () => client.send(new CreateBucketCommand({ Bucket })),
  });
  return {
    async stop() {
      await server.stop();
      // No flag moves these sockets into the folder.
      for (const part of parts) {
        await rm(`/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`, { force: true });
      }
    },
    settings: {
      S3_BUCKET: Bucket,
      S3_ENDPOINT: endpoint,
      S3_ACCESS_KEY_ID: accessKey,
      S3_SECRET_ACCESS_KEY: secretKey,
    },
    async keys() {
      const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket }));
      return Contents.map(({ Key = "" }) => Key);
    },
  };
}
