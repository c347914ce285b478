import { change } from '../../src/bot/change.ts';
import { answer, command, control } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { choice, flag, integer } from '../../src/bot/options.ts';
import { asGm, mustControl, sightOf } from '../../src/bot/permissions.ts';
import { question, stale } from '../../src/bot/question.ts';
import { MARKS, type Mark, mark as markAs, markable } from '../../src/encounter/casualties.ts';
import { nameOf } from '../../src/encounter/creature.ts';
import type { Creature } from '../../src/encounter/state.ts';
import { findTargets } from '../../src/encounter/targets.ts';
import { inView } from '../../src/encounter/units.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { unique } from '../../src/rules/lists.ts';
import { COLOURS } from '../../src/views/card.ts';
import { target } from '../shared/options.ts';

function namesakes(context: Context, name: string): Creature[] {
  const creatures = inView(asGm(context, 'mark casualties')).filter(({ group }) => group.name === name);
  if (creatures.length === 0) throw stale('That group is no longer in the fight.');
  return creatures;
}

/** Every count that fits in the room, or else the small ones, and round shares of the whole. */
function counts(most: number, room: number): number[] {
  const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
  if (most <= room) return upTo(most);
  const shares = room >> 1;
  return unique([...upTo(room - shares), ...upTo(shares).map((part) => Math.ceil((most * part) / shares))]).sort(
    (a, b) => a - b,
  );
}

const optionsFor = (creatures: Creature[], as: Mark, room: number) =>
  counts(markable(creatures, as).length, room).map((count) => ({ label: `${count} ${as}`, value: `${as} ${count}` }));

const howMany = question<string>('casualty-count', (context, name, chosen) => {
  const [word, count] = chosen.split(' ');
  const as = MARKS.find((mark) => mark === word);
  if (!as || !/^[1-9]\d*$/.test(count ?? '')) throw stale('That isn’t one of the choices.');
  const creatures = namesakes(context, name);
  return change(context, (turn) => markAs(turn, creatures, as, { count: Number(count) }));
});

const whichGroup = control('casualties', (context, { values: [name = ''] }) => {
  const creatures = namesakes(context, name);
  const intent = howMany.ask(context, name);
  const otherwise = (['incapacitated', 'bloodied', 'gone', 'surrendered'] as const).flatMap((as) =>
    optionsFor(creatures, as, 6),
  );
  const menus = [
    { placeholder: 'How many are killed?', intent: intent('killed'), options: optionsFor(creatures, 'killed', 25) },
    { placeholder: 'Or incapacitated, bloodied, gone, surrendered', intent: intent('otherwise'), options: otherwise },
  ].filter(({ options }) => options.length > 0);
  if (menus.length === 0) throw stale('That group is out of the fight.');
  return answer({
    cards: [{ title: `Casualties: ${nameOf(creatures)}`, lines: [], colour: COLOURS.due }],
    menus,
    private: true,
  });
});

export const mark = command({
  name: 'mark',
  description: 'Record casualties without hit points',
  options: {
    target,
    as: choice('What became of them. By default, killed', MARKS),
    count: integer('How many of them, those who stand first', [1, LIMITS.creatures]),
    magic: flag('It was done by magic'),
  },
  controls: [whichGroup, howMany],
  run(context, { target, as = 'killed', count, magic }) {
    const sight = sightOf(context);
    const targets = findTargets(sight, target);
    mustControl(sight, targets);
    return change(context, (turn) => markAs(turn, targets, as, { count, magic }));
  },
});
