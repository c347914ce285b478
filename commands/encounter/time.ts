import { change } from '../../src/bot/change.ts';
import { command, control } from '../../src/bot/command.ts';
import { required, text } from '../../src/bot/options.ts';
import { anyEncounter, asGm } from '../../src/bot/permissions.ts';
import { stale } from '../../src/bot/question.ts';
import { endFight } from '../../src/encounter/ending.ts';
import { rest as letRest } from '../../src/encounter/rest.ts';
import { nextRound } from '../../src/encounter/rounds.ts';
import { readTime } from '../../src/rules/time.ts';
import { recoveryLines, summingUp } from '../../src/views/board.ts';

const nextButton = control('next', (context, { args: [fight, round] }) => {
  const sight = asGm(context, 'move to the next round');
  if (sight.id !== fight || `${sight.round}` !== round) throw stale('That round is already over.');
  return change(context, nextRound);
});

export const next = command({
  name: 'next',
  description: 'Next round: durations run down, and saves and tests fall due',
  options: {},
  controls: [nextButton],
  run(context) {
    asGm(context, 'move to the next round');
    return change(context, nextRound);
  },
});

export const rest = command({
  name: 'rest',
  description: 'Let time pass, so that creatures recover. It works after the end too',
  options: { time: required(text('How long, such as 20m, 1h or 3d')) },
  run(context, { time }) {
    asGm(context, 'let time pass', anyEncounter(context));
    const rounds = readTime(time);
    return change(context, (turn) => letRest(turn, rounds), { details: recoveryLines });
  },
});

export const end = command({
  name: 'end',
  description: 'End the encounter, and sum up',
  options: {},
  run(context) {
    asGm(context, 'end it');
    return change(context, endFight, { details: summingUp });
  },
});
