import { answer, command, type Family } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { integer, required, text } from '../../src/bot/options.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { partition } from '../../src/rules/lists.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { play } from '../../src/rules/result.ts';
import { CHARISMA_RANGE, loyalty, retainerScore, SHARES_TO_LOYALTY } from '../../src/rules/retainer.ts';
import { counted, nameKey, readName } from '../../src/rules/words.ts';
import { isInService, type Retainer } from '../../src/store/retainers.ts';
import { happeningCards } from '../../src/views/report.ts';
import { bold } from '../../src/views/text.ts';
import { secret } from '../shared/options.ts';
import { ownName, savedSheet } from '../shared/player.ts';
import { rollViews } from '../shared/quick-roll.ts';
import {
  actsAsGm,
  changeService,
  mayCommand,
  ownRetainer,
  retainerName,
  retainersHere,
  undoService,
} from './service.ts';

const announce = (context: Context, title: string, lines: string[], was?: Retainer, now?: Retainer) =>
  changeService(context, title, [{ was, now }], [{ cards: [{ title, lines }], private: false }]);

function checkVacancy(context: Context, name: string, employer: string): Retainer | undefined {
  const was = retainersHere(context).find((retainer) => nameKey(retainer.name) === nameKey(name));
  if (!was && context.store.retainers.countInRealm(context.place.realm) >= LIMITS.retainers) {
    throw new Refusal(`A server can have ${LIMITS.retainers} retainers. Dismiss some first.`);
  }
  if (was && !was.hasLeft)
    throw new Refusal(`There is already a retainer called ${was.name} here. Dismiss them first, or use another name.`);
  if (was && nameKey(was.employer) === nameKey(employer)) {
    throw new Refusal(
      `${was.name} has left ${was.employer} for good. Someone else can hire them, or /retainer dismiss clears the record.`,
    );
  }
  return was;
}

const hire = command({
  name: 'hire',
  description: 'Hire a retainer, whose morale comes from the employer’s Charisma',
  options: {
    name: required(text('The retainer’s name')),
    charisma: required(integer('The employer’s Charisma score', CHARISMA_RANGE)),
    employer: text('Who hires them. By default, your character'),
  },
  run(context, options) {
    const { store, place } = context;
    const name = readName(options.name);
    const employer = options.employer ? readName(options.employer) : (savedSheet(context)?.name ?? ownName(context));
    const userId = (options.employer && store.characters.playerOf(place.realm, employer)) || place.userId;
    if (userId !== place.userId && !actsAsGm(context))
      throw new Refusal(`${employer} is another player’s character, so that is for them or a GM to do.`);
    const was = checkVacancy(context, name, employer);
    const now = { name, employer, userId, charisma: options.charisma, shares: 0, hasLeft: false, killedIn: null };
    const lines = [
      `Charisma ${now.charisma} gives morale ${retainerScore(now)}. /encounter add brings them into a fight.`,
    ];
    return announce(context, `${employer} hires ${name}`, lines, was, now);
  },
});

function standingOf(retainer: Retainer): string {
  if (retainer.killedIn) return 'killed';
  return retainer.hasLeft
    ? 'left for good'
    : `morale ${retainerScore(retainer)} · ${counted(retainer.shares, 'full share')}`;
}

const list = command({
  name: 'list',
  description: 'This channel’s retainers',
  options: {},
  run(context) {
    const lines = partition(retainersHere(context), ({ employer }) => nameKey(employer)).flatMap((household) => [
      bold(`Serving ${household[0].employer}`),
      ...household.map((retainer) => `${retainer.name}: ${standingOf(retainer)}`),
    ]);
    return answer({
      cards: [
        {
          title: 'Retainers',
          lines: lines.length > 0 ? lines : ['None in this channel. /retainer hire takes one on.'],
        },
      ],
      private: true,
    });
  },
});

const check = command({
  name: 'check',
  description: 'After an adventure: who stays, and who leaves. A GM checks them all, and a player their own',
  options: { secret },
  run(context, options) {
    const serving = retainersHere(context).filter((retainer) => isInService(retainer) && mayCommand(context, retainer));
    if (serving.length === 0)
      throw new Refusal('You have no living retainers to check in this channel. /retainer list shows who there is.');
    const results = serving.map((retainer) =>
      play(
        { who: retainer.name, mechanic: 'loyalty', rule: loyalty(retainer), causes: [`serving ${retainer.employer}`] },
        context.dice,
      ),
    );
    const turnovers = serving.flatMap((was, index) =>
      results[index]?.verdict.passed ? [] : { was, now: { ...was, hasLeft: true } },
    );
    const views = rollViews(context, options.secret, (outcomeOnly) =>
      happeningCards({ results, footer: 'After the adventure' }, { borrowed: false, outcomeOnly }),
    );
    return changeService(
      context,
      `The retainers’ check, in which ${turnovers.length} of ${serving.length} left`,
      turnovers,
      views,
    );
  },
});

const reward = command({
  name: 'reward',
  description: 'Give a retainer a full share of treasure. The third raises their morale',
  options: { name: retainerName },
  run(context, { name }) {
    const was = ownRetainer(context, name);
    if (!isInService(was)) throw new Refusal(`${was.name} is no longer in service: ${standingOf(was)}.`);
    const now = { ...was, shares: was.shares + 1 };
    const rise = now.shares === SHARES_TO_LOYALTY ? 'rises to' : 'is';
    return announce(
      context,
      `${now.name} gets a full share`,
      [`That makes ${now.shares}. Their morale ${rise} ${retainerScore(now)}.`],
      was,
      now,
    );
  },
});

const dismiss = command({
  name: 'dismiss',
  description: 'Take a retainer off the list',
  options: { name: retainerName },
  run(context, { name }) {
    const was = ownRetainer(context, name);
    return announce(context, `${was.name} is dismissed`, [], was);
  },
});

export const retainer: Family = {
  name: 'retainer',
  description: 'Hirelings who outlive an encounter',
  subcommands: [hire, list, check, reward, dismiss],
  controls: [undoService],
};
