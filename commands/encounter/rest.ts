import { change } from '../../src/bot/change.ts';
import { command } from '../../src/bot/command.ts';
import { required, text } from '../../src/bot/options.ts';
import { anyEncounter, asGm } from '../../src/bot/permissions.ts';
import { rest as letRest } from '../../src/encounter/rest.ts';
import { readTime } from '../../src/rules/time.ts';
import { recoveryLines } from '../../src/views/roster.ts';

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
