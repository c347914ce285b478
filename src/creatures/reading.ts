import type { Monster } from './monster.ts';

export interface Reading {
  /** What the input turned out to be, for the reply: `stat blocks`, `Foundry actors`. */
  format: string;
  monsters: Monster[];
  /** Each names the line or row of something that could not be read, and so was left unset. */
  problems: string[];
}
