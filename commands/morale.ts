import { change } from '../src/bot/change.ts';
import { command, type Response } from '../src/bot/command.ts';
import type { Context } from '../src/bot/context.ts';
import { overrulable } from '../src/bot/objections.ts';
import { choice, text, type Values } from '../src/bot/options.ts';
import { asGm, isEncounterGm, sightOf } from '../src/bot/permissions.ts';
import { ableToCheck, callMorale, withDebts } from '../src/encounter/called-checks.ts';
import { nameOf, playedBy } from '../src/encounter/creature.ts';
import { creaturesOwing, isSecret } from '../src/encounter/due.ts';
import { type MoraleCall, planMorale } from '../src/encounter/morale-checks.ts';
import { callFor, debtsOf, rollDebts } from '../src/encounter/roll-due.ts';
import type { Creature } from '../src/encounter/state.ts';
import { distinctTrials } from '../src/encounter/trials.ts';
import { RUNGS } from '../src/rules/ladder.ts';
import { unique } from '../src/rules/lists.ts';
import { morale as moraleRule } from '../src/rules/morale.ts';
import { Refusal } from '../src/rules/refusal.ts';
import type { Trial } from '../src/rules/result.ts';
import { scaleOf } from '../src/rules/scales.ts';
import type { MoraleSystem } from '../src/rules/schema.ts';
import { hasLadder } from '../src/rules/system.ts';
import { overlay, readNumbers, readReason } from '../src/rules/typed-numbers.ts';
import { noEffectNote } from '../src/rules/verdict.ts';
import { inFight } from './shared/in-fight.ts';
import { hd, kind, modifier, odds, per, rolled, save, score, secret } from './shared/options.ts';
import { quickRoll } from './shared/quick-roll.ts';
import { showOdds } from './shared/show-roll.ts';
import { subjectOf } from './shared/subject.ts';
import { likelySystem, suggestAnyone, suggestFacts, suggestReasons, suggestSystems } from './shared/suggest.ts';

const options = {
  target: text('Who checks: someone in the fight, a monster from the bestiary, or any name', suggestAnyone),
  system: text('The rules to use, if not this channel’s', suggestSystems('morale')),
  score,
  save,
  hd,
  kind,
  from: choice('The rung that they stand on now', RUNGS),
  situation: text(
    'Facts, such as: outnumbered=3, hurt=50, surprised',
    suggestFacts((context, others) => likelySystem(context, others).facts ?? {}),
  ),
  modifier,
  reason: text('A special reason for the check, such as surrender-offer', suggestReasons),
  per,
  rolled,
  odds,
  secret,
};

type Order = Values<typeof options>;

type Call = MoraleCall & { system: MoraleSystem };

function readCall(context: Context, order: Order): Call {
  const { rulebook } = context;
  const system = context.system('morale', order.system);
  const { from, modifier, per, rolled, situation } = order;
  const typed = readNumbers(rulebook, system, order);
  const facts = situation === undefined ? {} : rulebook.vocabulary(system).read(situation);
  return { system, typed, facts, reason: readReason(rulebook, system, order.reason), from, modifier, per, rolled };
}

function quick(context: Context, order: Order, call: Call): Response {
  const { system, typed = {}, from, facts, modifier } = call;
  const { names, stats, notes, guarded } = subjectOf(context, order.target, 'Morale check', order.per);
  const rule = moraleRule(system, { stats: overlay(stats, typed), rung: from, facts, modifier, reason: call.reason });
  const reason = system.reasons?.[call.reason ?? ''];
  const trials = names.map((who): Trial => ({ who, mechanic: 'morale', rule, from, causes: reason && [reason.means] }));
  const outranked =
    typed.kind && order.score !== undefined && !facts?.cornered ? [`${typed.kind} (the score wins)`] : [];
  const unused =
    typed.hd && (!scaleOf(system)?.usesHitDice || (order.score !== undefined && !system.facts?.level))
      ? [`${typed.hd} HD`]
      : [];
  const remarks = [...noEffectNote([...unused, ...outranked]), ...notes];
  const roll = { system: system.name, borrowed: !hasLadder(system), notes: remarks, guarded };
  return quickRoll(context, trials, roll, order);
}

function called(context: Context, order: Order, call: Call, targets: Creature[], allowAnyway: boolean): Response {
  const ownRoll = !isEncounterGm(context) && targets.every(playedBy(context.place.userId));
  const encounter = ownRoll ? sightOf(context) : asGm(context, 'roll the monsters’ checks');
  const system = call.system.name;
  const manner = { secret: order.secret, ownRoll, system };
  if (!order.odds) return change(context, (turn) => callMorale(turn, targets, call, allowAnyway), manner);
  const creatures = ableToCheck({ encounter, pcMorale: Boolean(context.settings.pcMorale) }, targets);
  const throws = planMorale(encounter, creatures, withDebts(encounter, creatures, call).call);
  return showOdds(distinctTrials(throws), { system }, true);
}

function whatIsDue(context: Context, order: Order, call: Call): Response {
  const encounter = asGm(context, 'roll what is due');
  const owed = debtsOf(encounter, ({ kind }, { group }) => kind === 'morale' || !group.player);
  const open = owed.filter(({ due }) => order.secret || !isSecret(due));
  const debts = open.length > 0 ? open : owed;
  const waiting = encounter.due.flatMap((due) => creaturesOwing(encounter, due));
  if (debts.length === 0 && waiting.length > 0) {
    throw new Refusal(
      `Only players’ rolls are due: ${nameOf(unique(waiting))}. The board’s buttons roll for whoever is away.`,
    );
  }
  if (debts.length === 0) {
    throw new Refusal('No check is due. To call for one anyway, give a target, such as target:enemies.');
  }
  if (!order.odds) {
    return change(context, (turn) => rollDebts(turn, debts, call), { secret: open.length === 0 || order.secret });
  }
  const trials = debts.flatMap(({ due, creatures }) =>
    due.kind === 'morale' ? distinctTrials(planMorale(encounter, creatures, callFor(due, call))) : [],
  );
  if (trials.length === 0) throw new Refusal('No morale check is due. Give a target, to see its odds.');
  return showOdds(trials, { system: call.system.name }, true);
}

const check = overrulable<Order>('morale-anyway', (context, order, allowAnyway) => {
  const call = readCall(context, order);
  const targets = inFight(context, order.target);
  if (targets) return called(context, order, call, targets, allowAnyway);
  const { target, system, score, save, hd, kind, from, reason } = order;
  const bare = (target ?? system ?? score ?? save ?? hd ?? kind ?? from ?? reason) === undefined;
  return bare && context.running && isEncounterGm(context)
    ? whatIsDue(context, order, call)
    : quick(context, order, call);
});

export const morale = command({
  name: 'morale',
  description: 'Check morale. On its own, the GM’s /morale rolls whatever is due',
  options,
  controls: [check.control],
  run: check.run,
});
