import { answer, command } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { file, required, text } from '../../src/bot/options.ts';
import { readJson, readText } from '../../src/creatures/decode.ts';
import { readHouseRules } from '../../src/rules/house.ts';
import { houseCopy, writeHouseRules } from '../../src/rules/house-file.ts';
import { quote, Refusal } from '../../src/rules/refusal.ts';
import { didYouMean } from '../../src/rules/words.ts';
import { code } from '../../src/views/text.ts';
import { matching, systemChoices } from '../shared/suggest.ts';
import { uploading } from '../shared/upload.ts';
import { lookUp, suggestOwnFirst } from './lookup.ts';
import { mustKeepHouse, shelve } from './shelve.ts';
import { olderCopyNote } from './show.ts';

const MOST_KIB = 256;

export const exportFile = command({
  name: 'export',
  description: 'Get a morale system as a JSON file, to edit into house rules',
  options: { system: text('Which morale system, if not the one in use here', suggestOwnFirst('morale')) },
  run(context, options) {
    const found = lookUp(context, options.system);
    if (found.mechanic !== 'morale') {
      throw new Refusal(
        `${found.id} is a system for /${found.mechanic}, and house rules are for morale. Choose a morale system, such as bx.`,
      );
    }
    const isBuiltIn = context.store.builtIn.systems.includes(found);
    const system = isBuiltIn ? houseCopy(found, context.rulebook) : found;
    const lines = [
      isBuiltIn
        ? `Edit the file, and /rules import adds it as ${system.id}. Its id and name are yours to change.`
        : `Edit the file, and /rules import replaces ${system.id}. Change its id to keep both.`,
    ];
    const files = [{ name: `${system.id}.json`, data: Buffer.from(writeHouseRules(system)) }];
    return answer({ cards: [{ title: `Exported ${found.name}`, lines }], files, private: true });
  },
});

function adopt(context: Context, json: unknown) {
  mustKeepHouse(context);
  const system = readHouseRules(json, context.rulebook);
  const { id, name, summary } = system;
  const replaced = context.rulebook.house.find((other) => other.id === id);
  const lines = [
    summary,
    ...(replaced ? [`It replaces ${replaced.name}, which had the same id.`] : []),
    ...olderCopyNote(context, system),
    [code(`/rules show system:${id}`), ' reads it back.'],
    [code(`/rules use system:${id}`), ' plays by it.'],
  ];
  return shelve(context, id, system, { title: `Imported ${name}`, lines });
}

export const importFile = command({
  name: 'import',
  description: 'Add house rules to this server from a JSON file, or replace those with the same id',
  options: { file: required(file('An edited export, or a parent and the differences from it')) },
  run(context, options) {
    mustKeepHouse(context);
    if (options.file.size > MOST_KIB * 1024)
      throw new Refusal(`A file of house rules can have ${MOST_KIB} KiB, and this one has more. Shorten it.`);
    return uploading(options.file, (bytes) => readJson(readText(bytes)), adopt);
  },
});

export const remove = command({
  name: 'remove',
  description: 'Remove one of this server’s house systems',
  options: {
    system: required(
      text('Which house system', ({ rulebook }, typed) => matching(typed, systemChoices(rulebook.house))),
    ),
  },
  run(context, options) {
    mustKeepHouse(context);
    const { rulebook } = context;
    const system = rulebook.find(options.system);
    if (!system || !rulebook.isHouse(system)) {
      const ids = rulebook.house.map(({ id }) => id);
      const hint = didYouMean(options.system, ids) || (ids.length > 0 ? ` It has ${ids.join(', ')}.` : ' It has none.');
      throw new Refusal(
        `Only house rules can be removed, and ${quote(options.system)} isn't among this server’s.${hint}`,
      );
    }
    const lines = [
      `Encounters that use it keep their own copy. Wherever it was chosen, new ones use ${rulebook.of('morale').name} until someone picks another with /rules use.`,
    ];
    return shelve(context, system.id, undefined, { title: `Removed ${system.name}`, lines });
  },
});
