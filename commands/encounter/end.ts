import { change } from '../../src/bot/change.ts';
import { command } from '../../src/bot/command.ts';
import { asGm } from '../../src/bot/permissions.ts';
import { endFight } from '../../src/encounter/ending.ts';
import { summingUp } from '../../src/views/roster.ts';

export const end = command({
  name: 'end',
  description: 'End the encounter, and sum up',
  options: {},
  run(context) {
    asGm(context, 'end it');
    return change(context, endFight, { details: summingUp });
  },
});
