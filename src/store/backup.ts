import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Refusal } from '../rules/refusal.ts';

/** One read transaction copies the whole database, so the bot goes on writing meanwhile. */
export async function backUp(databasePath: string, to: string): Promise<void> {
  if (!existsSync(databasePath)) throw new Refusal(`There is no database at ${databasePath}. Check DATABASE_PATH.`);
  if (existsSync(to)) throw new Refusal(`${to} already exists. Give the backup a new name.`);
  const database = new Database(databasePath, { readonly: true });
  try {
    database.prepare('VACUUM INTO ?').run(to);
  } catch (error) {
    throw new Refusal(
      `The backup to ${to} failed: ${(error as Error).message}. Check that its folder exists and has room.`,
    );
  } finally {
    database.close();
  }
}
