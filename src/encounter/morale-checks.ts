import { type Facts, inForce } from '../rules/facts.ts';
import { isBelow, type Rung } from '../rules/ladder.ts';
import { unique } from '../rules/lists.ts';
import { type MoraleCheck, type MoraleVerdict, morale, withScore } from '../rules/morale.ts';
import { Refusal } from '../rules/refusal.ts';
import { remembered } from '../rules/remembered.ts';
import type { Result } from '../rules/result.ts';
import { isFearless, numberFor } from '../rules/scales.ts';
import type { MoraleSystem } from '../rules/schema.ts';
import type { Stats } from '../rules/stats.ts';
import { hasLadder } from '../rules/system.ts';
import { overlay } from '../rules/typed-numbers.ts';
import { isPresent, isStanding, nameOf, penaltiesOf, rungOf, they } from './creature.ts';
import { surveyFacts } from './derived-facts.ts';
import { causesOf, makesMoraleChecks, settle } from './due.ts';
import type { Creature, Encounter, Group, MoraleDue, Nerve } from './state.ts';
import { addNote, alike, average, type Per, rollThrows, sharingDice, type Throw } from './trials.ts';
import { notice } from './triggers.ts';
import { beginBattle, Objection, pick, setNerveByRoll, type Turn } from './turn.ts';
import { standingLeader, unitKey, unitsOf } from './units.ts';

/** What the GM adds to the state when calling for a check. */
export interface MoraleCall {
  system?: MoraleSystem;
  typed?: Stats;
  from?: Rung;
  facts?: Facts;
  modifier?: number;
  reason?: string;
  per?: Per;
  rolled?: number;
  causes?: string[];
  /** It is a unit's check, which some systems have its leader make. */
  ofUnit?: boolean;
}

const UNBREAKABLE: MoraleVerdict = {
  outcome: { label: 'Unbreakable', text: 'They make no more morale checks in this encounter.' },
  passed: true,
};

/** Those of a creature's lasting facts that the system knows. The rest were called idle when they were set. */
const lastingFacts = ({ facts: known = {} }: MoraleSystem, { facts = {} }: Creature): Facts =>
  Object.fromEntries(Object.entries(facts).filter(([id]) => id in known));

export function planMorale(encounter: Encounter, creatures: Creature[], call: MoraleCall): Throw<MoraleVerdict>[] {
  const { system = encounter.system, typed = {}, modifier, reason, causes } = call;
  const statsOf = ({ group }: Creature, leader?: Creature) => {
    const stats = overlay(group.stats, typed);
    return leader && !group.leader && stats.moraleWithLeader ? { ...stats, morale2d6: stats.moraleWithLeader } : stats;
  };
  const leaders = new Map(unitsOf(encounter).map(({ key, creatures }) => [key, standingLeader(creatures)]));
  const leaderOf = ({ group }: Creature) => (group.hidden ? undefined : leaders.get(unitKey(group)));
  const derive = surveyFacts(encounter);
  const ruleFor = remembered((check: MoraleCheck) => morale(system, check), JSON.stringify);

  const plan = (rolling: Creature[], standIn: Pick<MoraleCheck, 'number' | 'penalties'> = {}): Throw<MoraleVerdict> =>
    alike(rolling).map((members) => {
      const [creature] = members;
      const from = call.from ?? rungOf(creature.nerve);
      const check: MoraleCheck = {
        stats: statsOf(creature, leaderOf(creature)),
        rung: from,
        facts: inForce({ given: call.facts ?? {}, derived: lastingFacts(system, creature) }),
        derived: derive(
          creature,
          rolling.filter(({ group }) => group === creature.group),
        ),
        penalties: penaltiesOf(creature),
        modifier,
        reason,
        ...standIn,
      };
      const rule = creature.nerve.unbreakable ? () => UNBREAKABLE : ruleFor(check);
      return { who: nameOf(members), creatures: members, mechanic: 'morale', rule, causes, from };
    });

  const leader = system.leaderRolls && call.ofUnit && !call.per && creatures[0] ? leaderOf(creatures[0]) : undefined;
  if (leader) {
    const number = numberFor(system, statsOf(leader)).map((term) => ({
      ...term,
      label: `${term.label} (${nameOf([leader])})`,
    }));
    return [plan(creatures, { number, penalties: penaltiesOf(leader) })];
  }
  if (call.per !== 'all') return sharingDice(creatures, call.per).map((rolling) => plan(rolling));
  const numbers = creatures
    .filter(({ nerve }) => !nerve.unbreakable)
    .map((creature) => statsOf(creature, leaderOf(creature)))
    .flatMap((stats) => (isFearless(stats, system) ? [] : [numberFor(system, stats)]));
  return [plan(creatures, { number: average(numbers) })];
}

/** What a check changes in a creature's state of mind. */
export function changeOfNerve(system: MoraleSystem, nerve: Nerve, verdict: MoraleVerdict, reason = ''): Partial<Nerve> {
  const { outcome, passed, attempt, form } = verdict;
  const testsNerve = attempt && !system.reasons?.[reason]?.pass;
  const passes = (nerve.passes ?? 0) + 1;
  const counts = testsNerve && passed && system.passesToUnbreakable;
  const hardened = counts && passes >= counts;
  const lowers = outcome.rung && (isBelow(outcome.rung, nerve.rung) || (attempt && hasLadder(system)));
  return {
    ...(counts && { passes }),
    ...((hardened || outcome.unbreakable) && { unbreakable: true }),
    ...(lowers && { rung: outcome.rung, form, saveEnds: outcome.saveEnds, rested: undefined }),
  };
}

function record(turn: Turn, creature: Creature, result: Result<MoraleVerdict>, call: MoraleCall): void {
  const { system = turn.encounter.system } = call;
  const change = changeOfNerve(system, creature.nerve, result.verdict, call.reason);
  const hardened = (change.passes ?? 0) >= (system.passesToUnbreakable ?? Infinity);
  if (hardened) addNote(result, `With ${change.passes} checks passed they are unbreakable, and check no more.`);
  if (result.verdict.attempt) creature.checksThisRound = (creature.checksThisRound ?? 0) + 1;
  setNerveByRoll(turn, creature, change);
}

export function rollMorale(turn: Turn, creatures: Creature[], call: MoraleCall): void {
  const { encounter } = turn;
  const rolledScores = new Map<Group, number>();
  rollThrows(turn, planMorale(encounter, creatures, call), call.rolled, (creature, result) => {
    const { rolledScore } = result.verdict;
    if (rolledScore !== undefined && !call.typed?.kind) rolledScores.set(creature.group, rolledScore);
    record(turn, creature, result, call);
  });
  for (const [group, score] of rolledScores) {
    const scored = { ...group, stats: withScore(call.system ?? encounter.system, group.stats, score) };
    for (const creature of encounter.creatures) if (creature.group === group) creature.group = scored;
  }
}

/** Those among the targets who can be made to check. */
export function ableToCheck(table: Pick<Turn, 'pcMorale' | 'encounter'>, targets: readonly Creature[]): Creature[] {
  const present = targets.filter(isPresent);
  if (present.length === 0)
    throw new Refusal(`${they(targets, 'is', 'are')} out of the fight. Name someone who is still in it.`);
  const able = present.filter((creature) => makesMoraleChecks(table, creature));
  if (able.length > 0) return able;
  throw new Refusal(
    'Player characters make fear saves, not morale checks. Use /fear or, under heroes-of-battle, turn on pc-morale in /settings.',
  );
}

/** They are all who stand in one unit, so that their check is the unit's. */
function areWholeUnit(encounter: Encounter, creatures: readonly Creature[]): boolean {
  const ids = new Set(creatures.map(({ id }) => id));
  const touched = unitsOf(encounter).filter((unit) => unit.creatures.some(({ id }) => ids.has(id)));
  return (
    touched.length === 1 && touched.every((unit) => unit.creatures.filter(isStanding).every(({ id }) => ids.has(id)))
  );
}

/** A check that the GM calls for stands for one that each of those creatures owes, and takes on its causes. */
export function withDebts(encounter: Encounter, creatures: readonly Creature[], call: MoraleCall, openly = false) {
  const reason = (call.system ?? encounter.system).reasons?.[call.reason ?? ''];
  const debts: { due: MoraleDue; owing: Creature[] }[] = [];
  let unsettled = creatures;
  for (const due of encounter.due) {
    const owing = unsettled.filter(({ id }) => due.creatures.includes(id));
    if (due.kind !== 'morale' || due.reason !== call.reason || owing.length === 0) continue;
    debts.push({ due, owing });
    unsettled = unsettled.filter((creature) => !owing.includes(creature));
  }
  const oneUnit = new Set(creatures.map(({ group }) => unitKey(group))).size === 1;
  const whole: MoraleCall = {
    ...call,
    causes: unique([...(reason ? [reason.means] : []), ...debts.flatMap(({ due }) => causesOf(due, openly))]),
    facts: Object.assign({}, ...debts.map(({ due }) => due.facts), call.facts),
    ofUnit: debts.length > 0 ? oneUnit && debts.every(({ due }) => due.ofUnit) : areWholeUnit(encounter, creatures),
  };
  return { call: whole, debts };
}

export function callMorale(turn: Turn, targets: readonly Creature[], call: MoraleCall, allowAnyway: boolean): void {
  const { encounter } = turn;
  const creatures = ableToCheck(turn, pick(turn, targets));
  const reason = (call.system ?? encounter.system).reasons?.[call.reason ?? ''];
  const tested = ({ group, fired }: Creature) => fired?.length || encounter.fired[unitKey(group)]?.length;
  if (reason?.afterTrigger && !allowAnyway && !creatures.every(tested)) {
    throw new Objection(`They won't weigh ${call.reason} until something else has tested their morale.`);
  }
  beginBattle(turn, creatures);
  notice(turn);

  const { call: whole, debts } = withDebts(encounter, creatures, call, !turn.secretRolls && !turn.report.hidden);
  for (const { due, owing } of debts) settle(encounter, due, owing);
  rollMorale(turn, creatures, whole);
}
