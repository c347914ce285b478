import { change } from '../../src/bot/change.ts';
import { control, type Press } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { asGm, onlyGms, sightOf } from '../../src/bot/permissions.ts';
import { stale } from '../../src/bot/question.ts';
import { isPlayers } from '../../src/encounter/creature.ts';
import { isSecret } from '../../src/encounter/due.ts';
import { revealRolls } from '../../src/encounter/overrule.ts';
import { debtsOf, rollDebts, skipDebts } from '../../src/encounter/roll-due.ts';
import type { Creature, Due } from '../../src/encounter/state.ts';
import { unique } from '../../src/rules/lists.ts';

const NOTHING_DUE = 'That check has already been rolled, or is no longer due.';

const rolling =
  (answers: (due: Due) => boolean) =>
  (context: Context, { args: [upTo, ...flags] }: Press) => {
    const sight = sightOf(context);
    const reached = (due: Due) => answers(due) && due.id <= Number(upTo);
    const mayRoll = (creature: Creature) =>
      creature.group.player === sight.viewer || (sight.whole && (!isPlayers(creature) || flags.includes('players')));
    const owed = debtsOf(sight, (due, creature) => reached(due) && mayRoll(creature));
    if (owed.length === 0) {
      const monstersOwe = debtsOf(sight, (due, creature) => reached(due) && !isPlayers(creature)).length > 0;
      if (monstersOwe) throw onlyGms(sight, 'roll the monsters’ checks');
      throw stale(sight.whole || !sight.due.some(reached) ? NOTHING_DUE : 'Your character has nothing to roll here.');
    }
    const secret = flags.includes('secret') || owed.every(({ due }) => isSecret(due)) || undefined;
    const debts = owed.filter(({ due }) => secret || !isSecret(due));
    const [system, ...others] = unique(
      debts.map(({ due }) => (due.kind === 'fear' ? context.system('fear', due.horror.system).name : undefined)),
    );
    return change(context, (turn) => rollDebts(turn, debts), {
      secret,
      ownRoll: !sight.whole,
      system: others.length === 0 ? system : undefined,
    });
  };

const skip = control('skip', (context, { args: [upTo] }) => {
  const debts = debtsOf(asGm(context, 'skip a check'), (due) => due.id <= Number(upTo) && !isSecret(due));
  if (debts.length === 0) throw stale(NOTHING_DUE);
  return change(context, (turn) => skipDebts(turn, debts));
});

const reveal = control('reveal', (context) => {
  asGm(context, 'reveal a secret roll', context.revision?.encounter);
  return change(context, revealRolls);
});

/** The buttons that answer a check that is due. */
export const checkControls = [
  control(
    'roll',
    rolling(({ kind }) => kind !== 'snap-out'),
  ),
  control(
    'snap-out',
    rolling(({ kind }) => kind === 'snap-out'),
  ),
  skip,
  reveal,
];
