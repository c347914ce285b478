import type { Sql } from './database.ts';

/** Rebuilding a larger file would hold up every table, so that waits for the next start. */
const MOST_REBUILT_WHILE_SERVING = 32 * 2 ** 20;

/**
 * Gets forgotten rows out of the files. `secure_delete` zeroes a deleted row, but not the copies that SQLite left
 * behind when it moved that row between pages, nor those in the write-ahead log.
 */
export class Scrubber {
  #next: 'rebuild' | 'checkpoint' | undefined = 'rebuild';

  constructor(private readonly sql: Sql) {}

  /** In the transaction that deletes, so that the debt outlives a crash. */
  owe(): void {
    this.sql.run("INSERT OR IGNORE INTO chores VALUES ('rebuild')");
    this.#next = 'rebuild';
  }

  /** Outside any transaction. A backup under way blocks the checkpoint, which the next call then tries again. */
  catchUp({ starting = false } = {}): void {
    const next = this.#next;
    if (!next) return;
    this.#next = undefined;
    if (next === 'rebuild' && this.#isOwed() && (starting || this.#bytes() <= MOST_REBUILT_WHILE_SERVING)) {
      this.sql.run('VACUUM');
      this.sql.run("DELETE FROM chores WHERE chore = 'rebuild'");
    }
    if (this.sql.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy) this.#next = 'checkpoint';
  }

  #isOwed(): boolean {
    return this.sql.get("SELECT 1 FROM chores WHERE chore = 'rebuild'") !== undefined;
  }

  #bytes(): number {
    return this.sql.value<number>('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size') ?? 0;
  }
}
