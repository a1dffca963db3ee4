import { type Adapter, type AdapterPayload, errors } from "oidc-provider";
import type pg from "pg";

/** Keeps one kind of oidc-provider's records (sessions, grants, codes, tokens) in Postgres. */
export function postgresAdapter(pool: pg.Pool, model: string): Adapter {
  async function findBy(column: "id" | "uid", value: string): Promise<AdapterPayload | undefined> {
    // The value comes from the client, and Postgres cannot compare text that holds a NUL.
    if (value.includes("\0")) return undefined;
    const { rows } = await pool.query<{ payload: AdapterPayload; consumed: Date | null }>(
      `select payload, consumed_at as consumed from identity.artifact
       where model = $1 and ${column} = $2`,
      [model, value],
    );
    const [row] = rows;
    return row?.consumed ? { ...row.payload, consumed: true } : row?.payload;
  }

  return {
    find: (id) => findBy("id", id),
    findByUid: (uid) => findBy("uid", uid),
    // Only the device flow has user codes, and it is off.
    findByUserCode: () => Promise.resolve(undefined),

    async upsert(id, payload, expiresIn) {
      await pool.query(
        `insert into identity.artifact (model, id, uid, grant_id, payload, expires_at)
         values ($1, $2, $3, $4, $5, now() + make_interval(secs => $6))
         on conflict (model, id) do update set uid = excluded.uid, grant_id = excluded.grant_id,
           payload = excluded.payload, expires_at = excluded.expires_at`,
        [model, id, payload.uid, payload.grantId, JSON.stringify(payload), expiresIn],
      );
    },

    async consume(id) {
      const { rowCount } = await pool.query(
        `update identity.artifact set consumed_at = now()
         where model = $1 and id = $2 and consumed_at is null`,
        [model, id],
      );
      if (!rowCount) throw new errors.InvalidGrant("already used");
    },

    async destroy(id) {
      await pool.query("delete from identity.artifact where model = $1 and id = $2", [model, id]);
    },

    async revokeByGrantId(grantId) {
      await pool.query("delete from identity.artifact where model = $1 and grant_id = $2", [
        model,
        grantId,
      ]);
    },
  };
}
