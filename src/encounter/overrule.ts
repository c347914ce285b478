import { FORMATION_FACTS } from '../rules/clash.ts';
import { DERIVED_FACTS, type Facts, factLabel, inForce } from '../rules/facts.ts';
import type { Rung } from '../rules/ladder.ts';
import { RALLY_FACTS } from '../rules/rally.ts';
import { Refusal } from '../rules/refusal.ts';
import type { MoraleSystem } from '../rules/schema.ts';
import type { Stats } from '../rules/stats.ts';
import { overlay } from '../rules/typed-numbers.ts';
import { listed } from '../rules/words.ts';
import { isHidden, isPlayers, nameOf, rungOf, they } from './creature.ts';
import { withoutFears } from './fear-saves.ts';
import { forgiveTestedUnits } from './rearming.ts';
import { regroup, resize } from './roster.ts';
import type { Creature, Group, Person } from './state.ts';
import { pick, setNerve, type Turn } from './turn.ts';

export interface Overruling {
  group: Partial<Pick<Group, 'name' | 'side' | 'unit' | 'leader' | 'caster' | 'hidden'>>;
  stats: Stats;
  count?: number;
  /** Gives each creature's new full hit points. */
  maxHp?: () => number;
  condition?: Rung;
  magical?: boolean;
}

function setCondition(creature: Creature, condition: Rung | undefined, magical: boolean | undefined): void {
  const rung = condition ?? rungOf(creature.nerve);
  const cured = rung === 'normal' || rung === 'heartened';
  const { fears = [] } = withoutFears(creature.nerve, (fear) => fear.rung);
  const morale = { form: undefined, saveEnds: undefined, rested: undefined, unbreakable: undefined };
  if (cured) setNerve(creature, { ...morale, rung, fears: condition ? undefined : fears });
  else if (magical)
    setNerve(creature, { ...morale, rung: 'normal', fears: [...fears, { label: 'Magical fear', rung }] });
  else setNerve(creature, { ...morale, rung, fears });
}

export function overrule(
  turn: Turn,
  targets: readonly Creature[],
  { group, stats, count, maxHp, condition, magical }: Overruling,
): Creature[] {
  const named = pick(turn, targets);
  const creatures = count === undefined ? named : resize(turn, named, count);
  if ((group.hidden || group.side || group.unit) && creatures.some(isPlayers)) {
    throw new Refusal('Player characters stay in view, in the party’s own unit. Leave them out of the target.');
  }
  const revealed = group.hidden === false && creatures.some(isHidden);
  if (Object.keys({ ...group, ...stats }).length > 0) {
    regroup(turn, creatures, (before) => ({ ...before, ...group, stats: overlay(before.stats, stats) }));
  }
  for (const creature of creatures) {
    if (maxHp) creature.maxHp = maxHp();
    // New hit points never fell anyone: only damage and marks do that.
    if (maxHp && creature.maxHp && creature.status !== 'killed')
      creature.damage = Math.min(creature.damage, creature.maxHp - 1);
    if (condition || magical !== undefined) setCondition(creature, condition, magical);
  }
  turn.report.hidden = creatures.some(isHidden);
  turn.report.title = revealed ? `${they(creatures, 'is', 'are')} revealed` : `Changed ${nameOf(creatures)}`;
  return creatures;
}

const isDerived = (id: string) => id in RALLY_FACTS || (DERIVED_FACTS as readonly string[]).includes(id);

/** Facts that last. Removing one that the bot derives turns it off, and removing it again hands it back to the bot. */
export function setSituation(turn: Turn, targets: readonly Creature[], added: Facts, removed: string[]): void {
  const { encounter, report } = turn;
  const creatures = pick(turn, targets);
  const handedBack = removed.filter((id) => isDerived(id) && creatures.every(({ facts }) => facts?.[id] === 0));
  const unset = removed.filter((id) => !isDerived(id) && !creatures.some(({ facts }) => facts?.[id]));
  if (unset.length > 0)
    throw new Refusal(`${listed(unset)} isn't set on ${nameOf(creatures)}, so there is nothing to remove.`);
  const turnedOff = Object.fromEntries(removed.map((id) => [id, 0]));
  const stays = ([id, value]: [string, number]) => value > 0 || (isDerived(id) && !handedBack.includes(id));
  for (const creature of creatures) {
    const fresh = Object.keys(added).filter((id) => !creature.facts?.[id]);
    creature.factsSince = { ...creature.factsSince, ...Object.fromEntries(fresh.map((id) => [id, encounter.round])) };
    creature.facts = Object.fromEntries(
      Object.entries(inForce({ given: added, derived: { ...creature.facts, ...turnedOff } })).filter(stays),
    );
  }
  const changes = [
    ...Object.entries(added).map(([id, value]) => (value ? factLabel(id, value) : `not ${factLabel(id, 1)}`)),
    ...removed.map((id) =>
      handedBack.includes(id) ? `${factLabel(id, 1)} is derived again` : `not ${factLabel(id, 1)}`,
    ),
  ];
  report.title = `${nameOf(creatures)}: ${changes.join(', ')}`;
  const { system } = encounter;
  const idle = Object.keys(added).filter(
    (id) => !{ ...system.facts, ...system.clash?.scores, ...(system.clash && FORMATION_FACTS), ...RALLY_FACTS }[id],
  );
  if (idle.length > 0) report.lines.push(`No effect on morale under ${system.name}: ${idle.join(', ')}.`);
}

export function useSystem({ encounter, report }: Turn, system: MoraleSystem): void {
  encounter.system = system;
  encounter.systemChosen = true;
  if (!system.clash) encounter.due = encounter.due.filter((due) => !(due.kind === 'morale' && due.facts?.['lost-by']));
  forgiveTestedUnits(encounter);
  report.title = `This encounter now uses ${system.name}`;
}

/** Lets players see what secret rolls have done. */
export function revealRolls({ encounter, report }: Turn): void {
  const veiled = encounter.creatures.filter((creature) => creature.seenNerve && !isHidden(creature));
  if (veiled.length === 0) throw new Refusal('The players can already see every outcome.');
  for (const creature of veiled) creature.seenNerve = undefined;
  encounter.due = encounter.due.map((due) =>
    due.kind === 'morale' ? { ...due, causes: due.causes.map(({ text }) => ({ text })) } : due,
  );
  report.title = `The board now shows the true state of ${nameOf(veiled)}`;
}

const MOST_GMS = 10;

export const GM_ACTIONS = ['add', 'remove', 'hand-over'] as const;

export function changeGm({ encounter, report }: Turn, person: Person, action: (typeof GM_ACTIONS)[number]): void {
  const others = encounter.gms.filter(({ id }) => id !== person.id);
  const wasGm = others.length < encounter.gms.length;
  if (action === 'add' && wasGm) throw new Refusal(`${person.name} is already a GM of this encounter.`);
  if (action === 'add' && others.length >= MOST_GMS)
    throw new Refusal(`An encounter can have ${MOST_GMS} GMs. Remove one first.`);
  if (action === 'remove' && !wasGm) throw new Refusal(`${person.name} isn't a GM of this encounter.`);
  if (action === 'remove' && others.length === 0)
    throw new Refusal('An encounter needs a GM. Hand it over to someone instead.');
  encounter.gms = { add: [...others, person], remove: others, 'hand-over': [person] }[action];
  report.title = `${person.name} is ${{ add: 'now a GM', remove: 'no longer a GM', 'hand-over': 'now the GM' }[action]} of this encounter`;
}
