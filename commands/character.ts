import { answer, command, type Family } from '../src/bot/command.ts';
import type { Context } from '../src/bot/context.ts';
import { integer } from '../src/bot/options.ts';
import { characterOf } from '../src/encounter/party.ts';
import { Refusal } from '../src/rules/refusal.ts';
import { capitalised } from '../src/rules/words.ts';
import type { Sheet } from '../src/store/characters.ts';
import { describeScars } from '../src/views/condition.ts';
import { describeHitPoints, describeStats } from '../src/views/numbers.ts';
import { amended, ownName, savedSheet, saveSheet, scarsOf, sheetOptions, willpowerLeft } from './shared/player.ts';

function sheetView(context: Context, sheet: Sheet, notes: string[] = []) {
  const scars = scarsOf(context);
  const numbers = [
    ...describeHitPoints([sheet.hp]),
    ...describeStats({ ...sheet.stats, willpower: willpowerLeft(context, sheet) }),
    ...(sheet.skilled ? ['skilled'] : []),
    ...(sheet.caster ? ['caster'] : []),
  ];
  const marks = describeScars({ ...scars, insanity: Math.max(0, scars.insanity + (sheet.insanityAdjustment ?? 0)) });
  const lines = [
    capitalised(numbers.join(' · ')) || 'No numbers yet.',
    ...(marks.length > 0 ? [marks.join(' · ')] : []),
    ...notes,
  ];
  return answer({ cards: [{ title: sheet.name ?? ownName(context), lines }], private: true });
}

/** Someone who joined a fight with one press has no sheet, but may have its scars. */
function existing(context: Context): Sheet {
  const sheet = savedSheet(context) ?? (describeScars(scarsOf(context)).length > 0 ? { stats: {} } : undefined);
  if (sheet) return sheet;
  throw new Refusal('You have no saved character here. /character set makes one.');
}

const set = command({
  name: 'set',
  description: 'Save your character’s numbers. What you leave out stays as it is',
  options: { ...sheetOptions, insanity: integer('Correct your total of insanity points', [0, 9999]) },
  run(context, { insanity, ...typed }) {
    const sheet = amended(context, savedSheet(context), typed);
    if (insanity !== undefined) sheet.insanityAdjustment = insanity - scarsOf(context).insanity;
    saveSheet(context, sheet);
    context.record('Your character was saved', { secret: true });
    const joined = context.running && characterOf(context.running, context.place.userId);
    return sheetView(context, sheet, [
      joined ? 'Saved. /encounter join brings these numbers into the running fight.' : 'Saved.',
    ]);
  },
});

const show = command({
  name: 'show',
  description: 'Your saved character, with any insanity and lost points',
  options: {},
  run: (context) => sheetView(context, existing(context)),
});

const remove = command({
  name: 'delete',
  description: 'Delete your saved character',
  options: {},
  run(context) {
    const last = sheetView(context, existing(context), ['Deleted. That is what it was, in case you want it back.']);
    context.store.characters.delete(context.place.realm, context.place.userId);
    context.record('Your character was deleted', { secret: true });
    return last;
  },
});

export const character: Family = {
  name: 'character',
  description: 'Your character’s numbers, so that rallying is one press',
  subcommands: [set, show, remove],
};
