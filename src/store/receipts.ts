import type { Place, Sql } from './database.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_KEPT = { shown: 1, unshown: 90 };

export interface Receipt {
  id: string;
  summary: string;
  secret: boolean;
}

/** Which interactions have changed something, and which of those were never seen to. */
export class Receipts {
  constructor(private readonly sql: Sql) {}

  has(id: string): boolean {
    return this.sql.get('SELECT 1 FROM receipts WHERE id = ?', id) !== undefined;
  }

  add({ realm, channelId, userId }: Place, { id, summary, secret }: Receipt): void {
    this.sql.run(
      'INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[id, channelId, realm, userId, Date.now(), Number(secret), summary],
    );
  }

  /** The channel's changes that were never shown. A secret one is only its author's to hear of. */
  unshown({ channelId, userId }: Place): (Receipt & { own: boolean })[] {
    return this.sql
      .all<Omit<Receipt, 'secret'> & { secret: number; own: number }>(
        `SELECT id, summary, secret, user_id = ? AS own FROM receipts INDEXED BY receipts_unshown
         WHERE channel_id = ? AND summary IS NOT NULL AND (secret = 0 OR own) ORDER BY received_at`,
        ...[userId, channelId],
      )
      .map((row) => ({ ...row, secret: row.secret === 1, own: row.own === 1 }));
  }

  markShown(ids: readonly string[]): void {
    this.sql.withoutSync(() => {
      for (const id of ids) this.sql.run('UPDATE receipts SET summary = NULL WHERE id = ?', id);
    });
  }

  sweep(now: number): void {
    this.sql.run(
      'DELETE FROM receipts WHERE received_at < iif(summary IS NULL, ?, ?)',
      ...[now - DAYS_KEPT.shown * DAY_MS, now - DAYS_KEPT.unshown * DAY_MS],
    );
  }
}
