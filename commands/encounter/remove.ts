import { change } from '../../src/bot/change.ts';
import { command } from '../../src/bot/command.ts';
import { asGm } from '../../src/bot/permissions.ts';
import { remove as removeFromFight } from '../../src/encounter/roster.ts';
import { findTargets } from '../../src/encounter/targets.ts';
import { target } from '../shared/options.ts';

export const remove = command({
  name: 'remove',
  description: 'Drop a mistake from the headcount. For casualties, use mark',
  options: { target },
  run(context, options) {
    const targets = findTargets(asGm(context, 'remove creatures'), options.target);
    return change(context, (turn) => removeFromFight(turn, targets));
  },
});
