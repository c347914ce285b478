import { change } from '../../src/bot/change.ts';
import { control } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { asGm } from '../../src/bot/permissions.ts';
import { inPlace, mustBeFight } from '../../src/bot/question.ts';
import { isPlayers } from '../../src/encounter/creature.ts';
import { useSystem } from '../../src/encounter/use-system.ts';
import { unique } from '../../src/rules/lists.ts';
import type { System } from '../../src/rules/schema.ts';
import type { Intent, Menu } from '../../src/views/controls.ts';
import { monsterSummaries } from '../../src/views/groups.ts';
import { MOST_OPTIONS } from '../../src/views/render.ts';

export const systemMenu = (systems: readonly System[], intent: Intent): Menu => ({
  placeholder: 'Choose your game’s rules',
  intent,
  options: systems
    .slice(0, MOST_OPTIONS)
    .map(({ id, name, summary }) => ({ label: name, value: id, description: summary.split(/[.:;] /)[0] })),
});

export const systemIsOpen = ({ settings, running }: Context) =>
  !settings.morale && !running?.systemChosen && !running?.creatures.some((creature) => !isPlayers(creature));

export const chooseSystem = control('system', (context, { args: [fight], values: [id = ''] }) => {
  mustBeFight(context, fight);
  asGm(context, 'choose its rules');
  const system = context.rulebook.of('morale', id);
  context.choose('channel', { morale: system.id });
  const changed = change(context, (turn) => useSystem(turn, system), { quiet: true, details: monsterSummaries });
  return inPlace(context, changed);
});

/** Offered with a fight's first monsters, while nobody has chosen its rules. */
export function firstSystemMenu({ rulebook, running, request }: Context): Menu {
  const systems = unique([...rulebook.house, ...rulebook.all('morale')]);
  return systemMenu(systems, [chooseSystem.name, running?.id ?? request.id]);
}
