import { answer, command, type Family } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { required, text } from '../../src/bot/options.ts';
import { mustRunServer } from '../../src/bot/permissions.ts';
import { builtInNames } from '../../src/creatures/bestiary.ts';
import { writeBestiary } from '../../src/creatures/bestiary-file.ts';
import { quote, Refusal } from '../../src/rules/refusal.ts';
import { capitalised, counted, didYouMean, nameKey } from '../../src/rules/words.ts';
import { describeMonster, describeNumber } from '../../src/views/numbers.ts';
import { findMonster, mayRead, sourceOf, suggestMonsterNames, suggestOwnNames } from '../shared/monsters.ts';
import { suggestMonsters } from '../shared/suggest.ts';
import { importFile } from './import.ts';
import { restock, undoRestock } from './restock.ts';

const CREDIT = 'From the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0';

function overview(context: Context) {
  const own = context.store.bestiary.labels(context.place.realm).filter((label) => mayRead(context, label));
  const lines = [
    `${builtInNames().length} monsters are built in. Give a name to see one.`,
    own.length > 0
      ? `This server’s own (${own.length}): ${own.map(({ name }) => name).join(', ')}`
      : '/bestiary import adds your own.',
  ];
  return answer({ cards: [{ title: 'Bestiary', lines, footer: CREDIT }], private: true });
}

const show = command({
  name: 'show',
  description: 'A monster’s numbers, or what the bestiary holds',
  options: { name: text('Which monster', suggestMonsters) },
  run(context, { name }) {
    if (name === undefined) return overview(context);
    const entry = findMonster(context, name);
    if (!entry)
      throw new Refusal(
        `${quote(name)} isn't in the bestiary.${didYouMean(name, suggestMonsterNames(context, name).slice(0, 1))}`,
      );
    const { monster } = entry;
    const system = context.system('morale');
    const number = describeNumber(system, monster.stats);
    const lines = [describeMonster(monster), ...(number ? [`Under ${system.name}: ${number}`] : []), ...monster.notes];
    return answer({
      cards: [{ title: monster.name, lines, footer: entry.own ? capitalised(`from ${sourceOf(entry)}`) : CREDIT }],
      private: true,
    });
  },
});

const exportFile = command({
  name: 'export',
  description: 'Get the server’s own monsters as a file that import reads back',
  options: {},
  run(context) {
    const monsters = context.store.bestiary
      .all(context.place.realm)
      .flatMap((entry) => (mayRead(context, entry) ? entry.item : []));
    if (monsters.length === 0)
      throw new Refusal(
        'There is nothing here for you to export. You can export what you imported or, with the GM role, everything.',
      );
    const files = [{ name: 'bestiary.json', data: Buffer.from(writeBestiary(monsters)) }];
    return answer({
      cards: [{ title: `Exported ${counted(monsters.length, 'monster')}`, lines: [] }],
      files,
      private: true,
    });
  },
});

const remove = command({
  name: 'remove',
  description: 'Remove one of the server’s own monsters',
  options: {
    name: required(
      text('Which monster', (context, typed) => suggestOwnNames(context, typed).map((name) => ({ name, value: name }))),
    ),
  },
  run(context, { name }) {
    mustRunServer(context, 'change the server’s bestiary');
    const entry = context.store.bestiary.get(context.place.realm, nameKey(name));
    if (!entry) {
      const hint = didYouMean(name, suggestOwnNames(context, name).slice(0, 1));
      throw new Refusal(
        `${quote(name)} isn't among this server’s own monsters, and built-in ones can't be removed.${hint}`,
      );
    }
    return restock(context, { title: `Removed ${entry.name}`, lines: [] }, { put: [], remove: [entry.key] });
  },
});

export const bestiary: Family = {
  name: 'bestiary',
  description: 'The built-in monsters, and the server’s own',
  subcommands: [show, importFile, exportFile, remove],
  controls: [undoRestock],
};
