import { change } from '../../src/bot/change.ts';
import { command, type Response } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { choice, flag, text, type Values } from '../../src/bot/options.ts';
import { asGm } from '../../src/bot/permissions.ts';
import type { Action } from '../../src/encounter/act.ts';
import { isHidden, isStanding } from '../../src/encounter/creature.ts';
import { type Overruling, overrule } from '../../src/encounter/overrule.ts';
import { type Creature, PARTY } from '../../src/encounter/state.ts';
import { findTargets } from '../../src/encounter/targets.ts';
import { isWon } from '../../src/encounter/units.ts';
import { RUNGS } from '../../src/rules/ladder.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { readName } from '../../src/rules/words.ts';
import { groupSummaries } from '../../src/views/groups.ts';
import { chaMod, commander, definedIn, target, wisdom } from '../shared/options.ts';
import { groupOptions, readCount, readHitPoints, readPlacing, readStats } from './group-options.ts';
import { beginNewFight, whetherNewFight } from './new-fight.ts';

const options = {
  target,
  condition: choice('Put them on this rung. Normal and heartened also end any shock', RUNGS),
  magical: flag('The condition is magical fear, which a rally lifts for only a round'),
  wisdom,
  'cha-mod': chaMod,
  commander,
  name: text('A new name'),
  ...groupOptions,
  count: { ...groupOptions.count, description: 'Correct how many the group has' },
  hp: { ...groupOptions.hp, description: 'New full hit points. The damage that they have taken stays' },
  hidden: flag('False reveals them, and true hides them'),
};

type Order = Values<typeof options>;

function apply(context: Context, order: Order, fresh: boolean): Response {
  const targets = findTargets(asGm(context, 'overrule'), order.target);
  const { name, count, hp, condition, magical, wisdom, commander } = order;
  const overruling: Overruling = {
    group: { ...readPlacing(order), ...definedIn({ name: name && readName(name) }) },
    stats: { ...readStats(context, order), ...definedIn({ wisdom, chaMod: order['cha-mod'], commander }) },
    count: count === undefined ? undefined : readCount(context, count),
    maxHp: hp === undefined ? undefined : () => readHitPoints(context, hp),
    condition,
    magical,
  };
  let changed: Creature[] = [];
  const overruleThem: Action = (turn) => {
    if (fresh) beginNewFight(context, turn);
    changed = overrule(turn, targets, overruling);
  };
  return change(context, overruleThem, { quiet: true, details: (sight) => groupSummaries(sight, changed) });
}

const afterVictory = whetherNewFight<Order>('reveal-to', apply);

export const set = command({
  name: 'set',
  description: 'Overrule anything about some creatures, or reveal the hidden',
  options,
  controls: [afterVictory.control],
  run(context, order) {
    const sight = asGm(context, 'overrule');
    if (Object.keys(order).length === 1) {
      throw new Refusal('Give something to set, such as condition:shaken, score:9 or hidden:false.');
    }
    const ambush = (creature: Creature) => isHidden(creature) && isStanding(creature) && creature.group.side !== PARTY;
    const springs = order.hidden === false && isWon(sight) && findTargets(sight, order.target).every(ambush);
    return springs ? afterVictory.ask(context, order) : apply(context, order, false);
  },
});
