import { change, type Manner } from '../../src/bot/change.ts';
import { answer, control, type Response } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { asGm } from '../../src/bot/permissions.ts';
import { fightQuestion, inPlace, mustBeFight } from '../../src/bot/question.ts';
import type { Answer } from '../../src/bot/reply.ts';
import type { Monster } from '../../src/creatures/monster.ts';
import { byGroup, isPlayers, nameOf } from '../../src/encounter/creature.ts';
import { newFight } from '../../src/encounter/ending.ts';
import { usualSide } from '../../src/encounter/placing.ts';
import { type Arrival, arrive, regroup } from '../../src/encounter/roster.ts';
import type { Sight } from '../../src/encounter/sight.ts';
import { type Creature, ENEMIES, newEncounter, PARTY } from '../../src/encounter/state.ts';
import type { Turn } from '../../src/encounter/turn.ts';
import { isWon } from '../../src/encounter/units.ts';
import { useSystem } from '../../src/encounter/use-system.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { unique } from '../../src/rules/lists.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { retainerScore } from '../../src/rules/retainer.ts';
import type { System } from '../../src/rules/schema.ts';
import { COLOURS } from '../../src/views/card.ts';
import type { Intent, Menu } from '../../src/views/controls.ts';
import { describeHitPoints, describeNumber } from '../../src/views/numbers.ts';
import { MOST_OPTIONS } from '../../src/views/render.ts';
import { bold, type Line } from '../../src/views/text.ts';
import { definedIn } from '../shared/options.ts';

/** Groups on their way in, each with a word on where its numbers came from. */
export interface Muster {
  arrivals: (Arrival & { sources: string[] })[];
  remarks?: string[];
}

export function checkCount(count: number): number {
  if (count >= 1 && count <= LIMITS.creatures) return count;
  throw new Refusal(
    `count runs from 1 to ${LIMITS.creatures}, the most that an encounter holds, and ${count} is outside that.`,
  );
}

export function arrivalFrom({
  name,
  count,
  hp,
  stats,
  side = ENEMIES,
  unit,
  leader,
  caster,
  hidden,
}: Monster): Arrival {
  const hitPoints = Array.from(
    { length: checkCount(count) },
    (_, index) => (Array.isArray(hp) ? hp[index % hp.length] : hp) ?? null,
  );
  return { group: definedIn({ name, side, unit, stats, leader, caster, hidden }), hitPoints };
}

/** What a group will roll with, and what else the GM set. */
function groupSummary({ system }: Sight, members: Creature[]): Line {
  const { stats, side, unit, leader, caster } = (members[0] as Creature).group;
  const facts = [
    describeNumber(system, stats),
    describeHitPoints(members.map(({ maxHp }) => maxHp))[0] ?? 'no hit points tracked',
    side !== ENEMIES && `side ${side}`,
    unit && `unit ${unit}`,
    leader && 'leader',
    caster && 'caster',
  ];
  return [bold(nameOf(members)), `: ${facts.filter(Boolean).join(' · ')}`];
}

export const groupSummaries = (sight: Sight, creatures: Creature[]) =>
  byGroup(creatures).map((members) => groupSummary(sight, members));

export const systemMenu = (systems: readonly System[], intent: Intent): Menu => ({
  placeholder: 'Choose your game’s rules',
  intent,
  options: systems
    .slice(0, MOST_OPTIONS)
    .map(({ id, name, summary }) => ({ label: name, value: id, description: summary.split(/[.:;] /)[0] })),
});

export const systemIsOpen = ({ settings, running }: Context) =>
  !settings.morale && !running?.systemChosen && !running?.creatures.some((creature) => !isPlayers(creature));

const chooseSystem = control('system', (context, { args: [fight], values: [id = ''] }) => {
  mustBeFight(context, fight);
  asGm(context, 'choose its rules');
  const system = context.rulebook.of('morale', id);
  context.choose('channel', { morale: system.id });
  const details = (sight: Sight) =>
    groupSummaries(
      sight,
      sight.creatures.filter((creature) => !isPlayers(creature)),
    );
  return inPlace(
    context,
    change(context, (turn) => useSystem(turn, system), { quiet: true, details }),
  );
});

export const startingHere = (context: Context) =>
  newEncounter(context.request.id, context.request.user, context.system('morale'));

/** Retainers who have earned their point of morale since they were added take it into the new fight. */
export function beginNewFight({ store, place }: Context, turn: Turn): void {
  newFight(turn);
  for (const retainer of store.retainers.inChannel(place.channelId)) {
    const [hiredAt, morale2d6] = [retainerScore({ ...retainer, shares: 0 }), retainerScore(retainer)];
    const outdated = turn.encounter.creatures.filter(
      ({ group }) => group.retainer && group.name === retainer.name && group.stats.morale2d6 === hiredAt,
    );
    regroup(turn, outdated, (group) => ({ ...group, stats: { ...group.stats, morale2d6 } }));
  }
}

function bringIn(context: Context, { arrivals, remarks = [] }: Muster, fresh: boolean): Answer {
  let added: Creature[][] = [];
  const open = systemIsOpen(context);
  const leavesParty =
    !context.running &&
    context.revision?.encounter.creatures.some(({ group }) => group.side === PARTY && !group.hidden);
  const manner: Manner = {
    quiet: true,
    starting: context.running ? undefined : startingHere(context),
    menus: open
      ? [
          systemMenu(unique([...context.rulebook.house, ...context.rulebook.all('morale')]), [
            'system',
            context.running?.id ?? context.request.id,
          ]),
        ]
      : undefined,
    details: (sight) => [
      ...added.flatMap((members, index) => [groupSummary(sight, members), ...(arrivals[index]?.sources ?? [])]),
      ...remarks,
      ...(leavesParty
        ? ['The last encounter’s party isn’t in this one. To keep a party from room to room, add without ending.']
        : []),
      ...(open ? ['', `This uses ${sight.system.name}. Playing something else? Choose it below.`] : []),
    ],
  };
  return change(
    context,
    (turn) => {
      if (fresh) beginNewFight(context, turn);
      added = arrive(turn, arrivals);
      if (fresh) turn.report.title = `New fight. ${turn.report.title}`;
    },
    manner,
  );
}

const NEW_FIGHT = 'new';

/** Puts the question that comes up when enemies appear on a field where none stands. */
export function whetherNewFight<Payload>(
  topic: string,
  proceed: (context: Context, payload: Payload, fresh: boolean) => Response,
) {
  const asking = fightQuestion<Payload>(topic, (context, payload, choice) => {
    const stillWon = context.running && isWon(asGm(context, 'add to it'));
    return proceed(context, payload, choice === NEW_FIGHT && stillWon === true);
  });
  const ask = (context: Context, payload: Payload): Answer => {
    const intent = asking.ask(context, payload);
    const lines = [
      [bold('New fight'), ' clears the old enemies away, and keeps the party.'],
      [bold('Reinforcements'), ' join this fight, whose losses still count.'],
    ];
    return answer({
      cards: [{ title: 'No enemy is left standing', lines, colour: COLOURS.due }],
      buttons: [
        { label: 'New fight', intent: intent(NEW_FIGHT), style: 'primary' },
        { label: 'Reinforcements', intent: intent('more') },
      ],
      private: true,
    });
  };
  return { control: asking, ask };
}

const afterVictory = whetherNewFight<Muster>('arrivals', bringIn);

/** Adds groups to the channel's encounter, and starts one if there is none. */
export function admit(context: Context, muster: Muster): Answer {
  const sight = context.running && asGm(context, 'add creatures');
  const hostile = muster.arrivals.some(({ group }) => !group.hidden && usualSide(group.side) !== PARTY);
  return sight && hostile && isWon(sight) ? afterVictory.ask(context, muster) : bringIn(context, muster, false);
}

export const arrivalControls = [chooseSystem, afterVictory.control];
