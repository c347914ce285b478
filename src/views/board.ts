import {
  callingOf,
  isHidden,
  isKilled,
  isPlayers,
  isPresent,
  isStanding,
  nameOf,
  rungOf,
} from '../encounter/creature.ts';
import type { Sight } from '../encounter/sight.ts';
import type { Creature } from '../encounter/state.ts';
import { headcount, inView, standingIn, type Unit, unitsOf } from '../encounter/units.ts';
import { isBelow, RUNGS, roundsToRecover } from '../rules/ladder.ts';
import { howMany, inChunks, partition } from '../rules/lists.ts';
import { rallyDcs } from '../rules/rally.ts';
import { hasLadder } from '../rules/system.ts';
import { describeTime } from '../rules/time.ts';
import { capitalised, counted, listed } from '../rules/words.ts';
import { type Card, COLOURS, type View } from './card.ts';
import { describeCondition, describeScars } from './condition.ts';
import type { Button, Menu } from './controls.ts';
import { describeNumber } from './numbers.ts';
import { dueLines, footerOf, nextRoundButton, rallyButton, rollButtons, skipButton, undoButton } from './prompts.ts';
import { MOST_OPTIONS, paginate } from './render.ts';
import { BORROWED, describeDcs } from './results.ts';
import { bold, code, type Line } from './text.ts';

const tally = (units: Unit[]) =>
  `${standingIn(units)} of ${units.reduce((count, unit) => count + headcount(unit), 0)} standing`;

function secretsOf(sight: Sight, creature: Creature): (string | false | undefined)[] {
  const { maxHp, damage, group, seenNerve } = creature;
  return [
    maxHp ? `${maxHp - damage}/${maxHp} hp` : damage > 0 && `took ${damage}`,
    !isPlayers(creature) && describeNumber(sight.system, group.stats),
    seenNerve && `${rungOf(seenNerve)} as far as players know`,
  ];
}

function stateOf(sight: Sight, creature: Creature): string {
  const words = [
    ...describeCondition(creature),
    ...(sight.ended && isPlayers(creature) ? describeScars(creature.nerve.scars) : []),
    ...(sight.whole && !isKilled(creature) ? secretsOf(sight, creature) : []),
  ];
  return words.filter(Boolean).join(', ');
}

/** A line for each set of namesakes who are in the same state. */
function groupLines(sight: Sight, creatures: Creature[]): Line[] {
  return partition(creatures, (creature) => `${creature.group.leader} ${callingOf(creature)}`).flatMap((namesakes) =>
    partition(namesakes, (creature) => stateOf(sight, creature)).map((same) => {
      const [first] = same;
      const standing = isStanding(first) && same.length < namesakes.length ? `${same.length} standing` : '';
      const state = [standing, stateOf(sight, first)].filter(Boolean).join(', ');
      return `${nameOf(same)}${first.group.leader ? ' (leader)' : ''}${state && `: ${state}`}`;
    }),
  );
}

function roster(sight: Sight, { groups }: { groups: boolean }): Line[] {
  return partition(unitsOf(sight), ({ side }) => side).flatMap((units, index) => {
    const named = units.some(({ creatures }) => creatures[0]?.group.unit);
    return [
      ...(index > 0 ? [''] : []),
      [bold(capitalised(units[0].side)), ` · ${tally(units)}`],
      ...units.flatMap((unit) => [
        ...(named ? [`▸ ${unit.name === unit.side ? 'Main body' : capitalised(unit.name)} · ${tally([unit])}`] : []),
        ...(groups ? groupLines(sight, unit.creatures) : []),
        ...(groups && unit.unjoined > 0 ? [`${counted(unit.unjoined, 'player character')} yet to join`] : []),
      ]),
    ];
  });
}

function dcLines(sight: Sight): Line[] {
  const rungs = new Set(
    inView(sight)
      .filter(isPresent)
      .map(({ nerve }) => rungOf(nerve)),
  );
  const lines = RUNGS.filter((rung) => rungs.has(rung) && isBelow(rung, 'normal') && rallyDcs(rung).length > 0).map(
    (rung) => `From ${rung}: ${describeDcs(rung)}`,
  );
  return lines.length > 0 ? ['', [bold('Rally DCs'), hasLadder(sight.system) ? '' : ` (${BORROWED})`], ...lines] : [];
}

export function recoveryLines(sight: Sight): Line[] {
  const timeLeft = ({ nerve }: Creature) =>
    Math.max(roundsToRecover(nerve.rung) - (nerve.rested ?? 0), ...(nerve.fears ?? []).map(({ rounds = 0 }) => rounds));
  const waiting = inView(sight).filter((creature) => !isKilled(creature) && timeLeft(creature) > 0);
  const lines = partition(waiting, timeLeft).map(
    (same) => `${nameOf(same)}: back to normal in ${describeTime(timeLeft(same[0]))}`,
  );
  const heading = [bold('Recovery'), hasLadder(sight.system) ? '' : ` (${BORROWED})`];
  return lines.length > 0 ? ['', heading, ...lines, [code('/encounter rest'), ' lets the time pass.']] : [];
}

function allLines(sight: Sight): Line[] {
  const hidden = groupLines(sight, sight.creatures.filter(isHidden));
  const due = dueLines(sight);
  const lines = [
    ...(due.length > 0 ? [...due, ''] : []),
    ...roster(sight, { groups: true }),
    ...(hidden.length > 0 ? ['', bold('Hidden'), ...hidden] : []),
    ...(sight.ended ? recoveryLines(sight) : dcLines(sight)),
  ];
  return lines.length > 0 ? lines : [['Nobody is here yet. The GM adds creatures with ', code('/encounter add'), '.']];
}

function card(sight: Sight, lines: Line[], title = sight.name ?? 'Encounter'): Card {
  const gms = `run by ${listed(sight.gms.map(({ name }) => name))}`;
  return {
    title,
    lines,
    colour: sight.due.length > 0 ? COLOURS.due : COLOURS.plain,
    footer: `${footerOf(sight)} · ${gms}`,
  };
}

function casualtyMenus(sight: Sight): Menu[] {
  const groups = partition(inView(sight), callingOf).filter((namesakes) => namesakes.some(isPresent));
  const chunks = inChunks(sight.ended ? [] : groups, MOST_OPTIONS);
  return chunks.map((chunk, index) => ({
    placeholder: chunks.length > 1 ? `Mark casualties, from ${chunk[0]?.[0].group.name}` : 'Mark casualties',
    intent: ['casualties', index],
    options: chunk.map((namesakes) => ({
      label: namesakes[0].group.name,
      value: namesakes[0].group.name,
      description: `${howMany(namesakes, isStanding)} of ${namesakes.length} standing`,
    })),
  }));
}

const BOARD_LINES = 40;

function summaryLines(sight: Sight): Line[] {
  const [due = []] = paginate(dueLines(sight), { most: 1 });
  const checks =
    due.length < sight.due.length || due.length > 5
      ? [bold(`${counted(sight.due.length, 'check is', 'checks are')} due`)]
      : due;
  const [opening = []] = paginate(
    [...checks, ...roster(sight, { groups: false }).slice(0, BOARD_LINES), ...dcLines(sight)],
    { most: 1 },
  );
  return [...opening, '', ['A big fight: ', bold('Details'), ' has every group.']];
}

export function boardView(sight: Sight, undoable: string | undefined): View {
  const lines = allLines(sight);
  const big = lines.length > BOARD_LINES || paginate(lines, { most: 2 }).length > 1;
  const join: Button[] =
    sight.ended || (sight.party > 0 && howMany(sight.creatures, isPlayers) >= sight.party)
      ? []
      : [{ label: 'Join', intent: ['join'] }];
  return {
    cards: [card(sight, big ? summaryLines(sight) : lines)],
    buttons: [
      ...rollButtons(sight),
      ...skipButton(sight),
      ...rallyButton(sight),
      ...join,
      ...nextRoundButton(sight),
      ...undoButton(undoable),
      ...(big ? [{ label: 'Details', intent: ['details', 0] } satisfies Button] : []),
    ],
    menus: casualtyMenus(sight),
    private: false,
  };
}

export const NO_BOARD: View = {
  cards: [{ title: 'No encounter', lines: [[code('/encounter add'), ' starts one.']] }],
  private: false,
};

export function pageButtons(
  control: string,
  page: number,
  hasMore: boolean,
  [back, on] = ['Previous', 'Next page'],
): Button[] {
  return [
    ...(page > 0 ? [{ label: back, intent: [control, page - 1] } satisfies Button] : []),
    ...(hasMore ? [{ label: on, intent: [control, page + 1] } satisfies Button] : []),
  ];
}

/** Every group, a page at a time. For a GM it holds the secrets too. */
export function detailsView(sight: Sight, wanted: number): View {
  const pages = paginate(allLines(sight));
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const title = `${sight.whole ? 'The GM’s view' : 'Details'}${pages.length > 1 ? `, page ${page + 1} of ${pages.length}` : ''}`;
  return {
    cards: [card(sight, pages[page] ?? [], title)],
    buttons: pageButtons('details', page, page < pages.length - 1),
    private: true,
  };
}

/** How it all stood at the end. */
export const summingUp = (sight: Sight): Line[] => [...roster(sight, { groups: true }), ...recoveryLines(sight)];
