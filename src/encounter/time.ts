import { nextRecovery } from '../rules/ladder.ts';
import { partition } from '../rules/lists.ts';
import { FAILED_RALLY_ROUNDS } from '../rules/rally.ts';
import { describeTime } from '../rules/time.ts';
import { hasFled, isHidden, isKilled, isPlayers, isStanding, rungOf, they } from './creature.ts';
import { stillOwes } from './due.ts';
import { withoutFears } from './fear-saves.ts';
import { endMelee } from './melee.ts';
import { forgiveOldLosses } from './rearming.ts';
import { type Creature, FRESH_FIGHT, type Nerve, PARTY } from './state.ts';
import { noticeRound } from './triggers.ts';
import { ageNerve, type Turn } from './turn.ts';
import { inView, isWon } from './units.ts';

function runDown(nerve: Nerve, rounds: number): Nerve {
  if (!nerve.fears && !nerve.threats) return nerve;
  const fears = nerve.fears?.map((fear) => ({
    ...fear,
    eased: undefined,
    rounds: fear.rounds && Math.max(0, fear.rounds - rounds),
  }));
  const threats = nerve.threats
    ?.map((threat) => ({ ...threat, rounds: threat.rounds - rounds }))
    .filter((threat) => threat.rounds > 0);
  return withoutFears({ ...nerve, fears, threats: threats?.length ? threats : undefined }, (fear) => fear.rounds === 0);
}

function recover(nerve: Nerve, rounds: number): Nerve {
  const next = nextRecovery(nerve.rung);
  const rested = (nerve.rested ?? 0) + rounds;
  if (!next) return nerve;
  if (rested < next.rounds) return { ...nerve, rested };
  return recover(
    { ...nerve, rung: next.to, form: undefined, saveEnds: undefined, rested: undefined },
    rested - next.rounds,
  );
}

/** Those who have left the field recover while the battle goes on, but for the crazed. */
const recoversEarly = ({ status }: Creature, { rung }: Nerve) => status === 'gone' && rung !== 'crazed';

/** What ends with the battle: high spirits, and every fear that has no time of its own to run. */
function afterBattle({ rung, form, rested, fears, threats, scars }: Nerve): Nerve {
  const lasting = fears
    ?.filter(({ rounds }) => rounds)
    .map((fear) => ({ ...fear, eased: undefined, afterwards: undefined }));
  return {
    rung: rung === 'heartened' ? 'normal' : rung,
    form,
    rested,
    fears: lasting?.length ? lasting : undefined,
    threats,
    scars,
  };
}

/** Ages everyone's nerve, and reports what players can see change. */
function passTime({ encounter, report }: Turn, age: (nerve: Nerve, creature: Creature) => Nerve): void {
  const changes = encounter.creatures.flatMap((creature) => {
    const before = creature.seenNerve ?? creature.nerve;
    ageNerve(creature, (nerve) => age(nerve, creature));
    const after = creature.seenNerve ?? creature.nerve;
    if (before === after || isHidden(creature) || isKilled(creature)) return [];
    const over = before.fears?.filter(({ label, rung }) => !rung && !after.fears?.some((fear) => fear.label === label));
    const news = [
      ...(rungOf(before) === rungOf(after) ? [] : [`now ${rungOf(after)}`]),
      ...(over ?? []).map(({ label }) => `over the shock (${label.toLowerCase()})`),
      ...(before.threats?.some(({ cowed }) => cowed) && !after.threats?.some(({ cowed }) => cowed)
        ? ['no longer cowed']
        : []),
    ];
    return news.length > 0 ? { creature, news: news.join(', and ') } : [];
  });
  for (const same of partition(changes, ({ news }) => news)) {
    report.lines.push(
      `${they(
        same.map(({ creature }) => creature),
        'is',
        'are',
      )} ${same[0].news}.`,
    );
  }
}

function endRound(turn: Turn): void {
  endMelee(turn);
  passTime(turn, (nerve, creature) =>
    recoversEarly(creature, nerve) ? recover(runDown(nerve, 1), 1) : runDown(nerve, 1),
  );
  for (const creature of turn.encounter.creatures) {
    creature.checksThisRound = undefined;
    if (!creature.facts?.surprised) continue;
    const { surprised, ...facts } = creature.facts;
    creature.facts = facts;
  }
}

export function nextRound(turn: Turn): void {
  const { encounter, report } = turn;
  if (encounter.round > 0) endRound(turn);
  encounter.round += 1;
  encounter.countsRounds = true;
  encounter.looming = undefined;
  report.title = `Round ${encounter.round}`;
  for (const kind of ['save', 'snap-out'] as const) {
    const creatures = encounter.creatures.filter((creature) => stillOwes(turn, kind, creature)).map(({ id }) => id);
    encounter.due = encounter.due.filter((due) => due.kind !== kind);
    if (creatures.length > 0) encounter.due = [...encounter.due, { kind, id: turn.nextCheckId(), creatures }];
  }
  noticeRound(turn);
}

/** Enemies who were in flight have got away by the time their nerve returns, and the field stays won. */
function letEscape({ report }: Turn, fleeing: Creature[]): void {
  const escaped = fleeing.filter(isStanding);
  for (const creature of escaped) creature.status = 'gone';
  if (escaped.length > 0) report.lines.push(`${they(escaped, 'has', 'have')} got away.`);
}

/** Those who have left the field recover, and once the battle is over everyone does. */
export function rest(turn: Turn, rounds: number): void {
  const { encounter, report } = turn;
  const over = encounter.ended || isWon(encounter);
  const atPeace = over || encounter.round === 0;
  report.title = `${describeTime(rounds)} later`;
  const fleeing = inView(encounter).filter((creature) => creature.group.side !== PARTY && hasFled(creature));
  encounter.looming = undefined;
  passTime(turn, (nerve, creature) => {
    const failed = (nerve.failedRally ?? -Infinity) - rounds;
    const failedRally = encounter.round - failed <= FAILED_RALLY_ROUNDS ? failed : undefined;
    const heardRally = encounter.round === 0 ? nerve.heardRally : undefined;
    const later = { ...runDown(over ? afterBattle(nerve) : nerve, rounds), heardRally, failedRally };
    return atPeace || recoversEarly(creature, nerve) ? recover(later, rounds) : later;
  });
  if (over && !encounter.ended) letEscape(turn, fleeing);
  if (!atPeace)
    report.lines.push('The battle isn’t over, so only those who have left the field recover. /encounter end ends it.');
  else if (report.lines.length === 0) report.lines.push('Nobody’s state changes.');
}

export function end({ encounter, report }: Turn): void {
  for (const creature of encounter.creatures) ageNerve(creature, afterBattle);
  Object.assign(encounter, { ended: true, due: [], looming: undefined, blows: {} });
  report.title = `${encounter.name ?? 'The encounter'} is over`;
}

/** The party goes on to another fight as it stands, and so does whatever still lies hidden. */
export function newFight({ encounter, changeId }: Turn): void {
  const marchesOn = (creature: Creature) =>
    creature.group.side === PARTY && (isPlayers(creature) || (!isKilled(creature) && creature.status !== 'gone'));
  for (const creature of inView(encounter)) {
    const { willpower } = creature.group.stats;
    const lost = creature.nerve.scars?.Willpower;
    // The old fight's scars are on the saved character by now, so only their effect goes on.
    if (willpower && lost && isPlayers(creature)) {
      creature.group = {
        ...creature.group,
        stats: { ...creature.group.stats, willpower: Math.max(1, willpower - lost) },
      };
    }
    ageNerve(creature, (nerve) => ({ ...afterBattle(nerve), scars: undefined }));
    const loyalty = Object.entries(creature.facts ?? {}).filter(([id]) => /treated|leader-charisma/.test(id));
    creature.facts = loyalty.length > 0 ? Object.fromEntries(loyalty) : undefined;
    creature.checksThisRound = undefined;
  }
  const creatures = encounter.creatures.filter((creature) => isHidden(creature) || marchesOn(creature));
  Object.assign(encounter, FRESH_FIGHT, { id: changeId, creatures });
  forgiveOldLosses(encounter);
}
