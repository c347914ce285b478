import { change } from '../../src/bot/change.ts';
import { command } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { flag, required, text, type Values } from '../../src/bot/options.ts';
import { mustControl, sightOf } from '../../src/bot/permissions.ts';
import { damage as dealDamage, heal as giveHealing } from '../../src/encounter/hit-points.ts';
import { findTargets } from '../../src/encounter/targets.ts';
import { rollExpression } from '../../src/rules/dice.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { describeRoll } from '../../src/views/arithmetic.ts';
import { target } from '../shared/options.ts';
import { suggestTargets } from '../shared/suggest.ts';

const options = {
  target,
  amount: required(text('A number, or dice such as 8d6, rolled once')),
  half: text('Those who take half', suggestTargets),
  magic: flag('It was done by magic'),
  critical: flag('It was a critical hit'),
};

function applying(effect: typeof dealDamage) {
  return (context: Context, { target, amount, half, magic, critical }: Values<typeof options>) => {
    const sight = sightOf(context);
    const [targets, halved] = [findTargets(sight, target), half === undefined ? [] : findTargets(sight, half)];
    mustControl(sight, [...targets, ...halved]);
    const roll = rollExpression(amount, context.dice);
    if (roll.total < 0 && roll.faces.length === 0) {
      throw new Refusal('amount can’t be below 0. /encounter damage harms, and /encounter heal heals.');
    }
    return change(context, (turn) => {
      if (roll.faces.length > 0) turn.report.lines.push(`${describeRoll(roll)} = ${roll.total}`);
      effect(turn, targets, { amount: Math.max(0, roll.total), half: halved, magic, critical });
    });
  };
}

export const damage = command({
  name: 'damage',
  description: 'Deal damage, and learn which checks fall due',
  options,
  run: applying(dealDamage),
});

export const heal = command({ name: 'heal', description: 'Give back hit points', options, run: applying(giveHealing) });
