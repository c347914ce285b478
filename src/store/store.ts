import type { Monster } from '../creatures/monster.ts';
import { loadRulebook } from '../data.ts';
import type { MoraleSystem } from '../rules/schema.ts';
import { Characters } from './characters.ts';
import { Sql } from './database.ts';
import { Encounters } from './encounters.ts';
import { Log } from './log.ts';
import { Questions } from './questions.ts';
import { Receipts } from './receipts.ts';
import { Retainers } from './retainers.ts';
import { Scrubber } from './scrubber.ts';
import { Settings } from './settings.ts';
import { Shelf } from './shelf.ts';

export function openStore(path: string) {
  const builtIn = loadRulebook();
  const sql = new Sql(path);
  return {
    sql,
    builtIn,
    encounters: new Encounters(sql, builtIn),
    log: new Log(sql),
    characters: new Characters(sql),
    retainers: new Retainers(sql),
    settings: new Settings(sql),
    bestiary: new Shelf<Monster>(sql, 'bestiary'),
    houseSystems: new Shelf<MoraleSystem>(sql, 'house systems'),
    questions: new Questions(sql),
    receipts: new Receipts(sql),
    scrubber: new Scrubber(sql),
    close: () => sql.close(),
  };
}

export type Store = ReturnType<typeof openStore>;

/** Drops the receipts and questions that have had their time. What users stored stays until they delete it. */
export function sweep({ receipts, questions }: Store, now: number): void {
  receipts.sweep(now);
  questions.sweep(now);
}
