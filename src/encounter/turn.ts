import type { Clash } from '../rules/clash.ts';
import type { Dice } from '../rules/dice.ts';
import { Refusal } from '../rules/refusal.ts';
import type { Result } from '../rules/result.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { isHidden } from './creature.ts';
import type { Creature, Encounter, Nerve } from './state.ts';

/** What an action needs from outside the encounter. */
export interface Table {
  dice: Dice;
  rulebook: Rulebook;
  autoRoll: boolean;
  pcMorale: boolean;
  /** Players will not learn the outcome of what is rolled now. */
  secretRolls: boolean;
  /** A player is acting, who knows nothing of secret rolls. */
  byPlayer: boolean;
  changeId: string;
  /** Never gives the same id twice, whatever is undone. */
  nextCheckId(): number;
}

export interface Melee {
  names: [string, string];
  clash: Clash;
}

/** What happened, in plain text and results. */
export interface Report {
  title: string;
  lines: string[];
  results: Result[];
  melees: Melee[];
  /** It concerns a hidden creature, so none of it is for players. */
  hidden: boolean;
}

/** One action under way, on its own copy of the encounter. */
export interface Turn extends Table {
  encounter: Encounter;
  report: Report;
}

/** The rules say no, but the GM may allow it anyway. */
export class Objection extends Refusal {
  constructor(
    message: string,
    readonly curedByNextRound = false,
  ) {
    super(message);
  }
}

/** The turn's own copies of creatures that were picked from some view of the encounter. */
export function pick({ encounter, report }: Turn, chosen: readonly { id: number }[]): Creature[] {
  const ids = new Set(chosen.map(({ id }) => id));
  const creatures = encounter.creatures.filter(({ id }) => ids.has(id));
  report.hidden ||= creatures.some(isHidden);
  return creatures;
}

/** A change of mind that players see, along with any that had been kept from them. */
export function setNerve(creature: Creature, changes: Partial<Nerve>): void {
  creature.nerve = { ...creature.nerve, ...changes };
  creature.seenNerve = undefined;
}

/** A change of mind that a roll brought about, and that is as secret as the roll. */
export function setNerveByRoll({ secretRolls, report }: Turn, creature: Creature, changes: Partial<Nerve>): void {
  const seen = creature.seenNerve ?? creature.nerve;
  setNerve(creature, changes);
  if ((secretRolls || report.hidden) && !isHidden(creature)) creature.seenNerve = seen;
}

/** The encounter with each state of mind as whoever acts believes it to be, and the chosen creatures in it. */
export function asBelieved(turn: Turn, chosen: readonly Creature[]): [Encounter, Creature[]] {
  const ids = new Set(pick(turn, chosen).map(({ id }) => id));
  const creatures = turn.encounter.creatures.map((creature) =>
    turn.byPlayer && creature.seenNerve ? { ...creature, nerve: creature.seenNerve } : creature,
  );
  return [{ ...turn.encounter, creatures }, creatures.filter(({ id }) => ids.has(id))];
}

/** A player's roll moves the real state of mind and the believed one alike, and so gives no secret roll away. */
export function moveByRoll(turn: Turn, { id }: Creature, move: (nerve: Nerve) => Partial<Nerve>): void {
  const creature = turn.encounter.creatures.find((other) => other.id === id) as Creature;
  const seen = turn.byPlayer ? creature.seenNerve : undefined;
  setNerveByRoll(turn, creature, move(creature.nerve));
  if (seen && !turn.secretRolls) creature.seenNerve = { ...seen, ...move(seen) };
}

/** A change that time brings alike to the real state of mind, and to the one that players believe in. */
export function ageNerve(creature: Creature, age: (nerve: Nerve) => Nerve): void {
  creature.nerve = age(creature.nerve);
  creature.seenNerve &&= age(creature.seenNerve);
}

export function beginBattle({ encounter }: Turn, creatures: readonly Creature[]): void {
  if (!creatures.every(isHidden)) encounter.round ||= 1;
}
