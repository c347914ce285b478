import { answer, type Response } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { asGm } from '../../src/bot/permissions.ts';
import { fightQuestion } from '../../src/bot/question.ts';
import type { Answer } from '../../src/bot/reply.ts';
import { newFight } from '../../src/encounter/ending.ts';
import { regroup } from '../../src/encounter/roster.ts';
import type { Turn } from '../../src/encounter/turn.ts';
import { isWon } from '../../src/encounter/units.ts';
import { retainerScore } from '../../src/rules/retainer.ts';
import { COLOURS } from '../../src/views/card.ts';
import { bold } from '../../src/views/text.ts';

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
