import { change } from '../../src/bot/change.ts';
import { answer, command, control } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { file, required } from '../../src/bot/options.ts';
import { anyEncounter, asGm } from '../../src/bot/permissions.ts';
import type { Answer } from '../../src/bot/reply.ts';
import type { Reading } from '../../src/creatures/reading.ts';
import { readStatBlocks } from '../../src/creatures/stat-blocks.ts';
import { isPlayers } from '../../src/encounter/creature.ts';
import { readEncounter, writeEncounter } from '../../src/encounter/saved.ts';
import { readHouseRules } from '../../src/rules/house.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { counted, slug } from '../../src/rules/words.ts';
import { describeStats } from '../../src/views/numbers.ts';
import { renderForm } from '../../src/views/render.ts';
import { mustFindSome, problemLines, readingFile } from '../shared/upload.ts';
import { admit, arrivalFrom, groupSummaries } from './arrivals.ts';

function admitReading(context: Context, reading: Reading): Answer {
  const { monsters } = mustFindSome(reading);
  if (monsters.length > LIMITS.groups) {
    throw new Refusal(
      `An encounter holds ${LIMITS.groups} groups, and this has ${monsters.length}. /bestiary import takes a whole collection.`,
    );
  }
  const arrivals = monsters.map((monster) => ({
    ...arrivalFrom(monster),
    sources: [`Read: ${describeStats(monster.stats).join(', ') || 'no other numbers'}.`, ...monster.notes],
  }));
  return admit(context, { arrivals, remarks: problemLines(reading) });
}

function mayAdd(context: Context): void {
  if (context.running) asGm(context, 'add creatures');
}

const PASTE_FORM = renderForm('Paste stat blocks', ['paste'], {
  label: 'One or many, as the adventure prints them',
  placeholder: '6 Goblins: AC 6, HD 1-1 (3hp), ML 7 (9 with chief)',
  paragraph: true,
});

export const paste = command({
  name: 'paste',
  description: 'Add groups by pasting their stat blocks',
  options: {},
  controls: [control('paste', (context, { values: [text = ''] }) => admitReading(context, readStatBlocks(text)))],
  run(context) {
    mayAdd(context);
    return { kind: 'form', form: PASTE_FORM };
  },
});

function restore(context: Context, json: unknown): Answer {
  if (context.running?.creatures.length) {
    throw new Refusal(
      'That file is a whole encounter, and one is already running here. Finish it with /encounter end, or import it in a thread.',
    );
  }
  mayAdd(context);
  const { request, store } = context;
  const readHouseSystem = (data: unknown) => readHouseRules(data, store.builtIn);
  const starting = readEncounter(json, { id: request.id, gm: request.user, builtIn: store.builtIn, readHouseSystem });
  return change(
    context,
    ({ encounter, report, nextCheckId }) => {
      encounter.due = encounter.due.map((due) => ({ ...due, id: nextCheckId() }));
      report.title = `Imported ${encounter.name ?? 'an encounter'}`;
    },
    {
      starting,
      quiet: true,
      details: (sight) =>
        groupSummaries(
          sight,
          sight.creatures.filter((creature) => !isPlayers(creature)),
        ),
    },
  );
}

export const importFile = command({
  name: 'import',
  description: 'Add groups from a spreadsheet, another tool’s file or stat blocks, or restore an export',
  options: { file: required(file('CSV, TSV, JSON or text')) },
  run(context, options) {
    mayAdd(context);
    return readingFile(options.file, (context, read) =>
      'encounter' in read ? restore(context, read.encounter) : admitReading(context, read),
    );
  },
});

export const exportFile = command({
  name: 'export',
  description: 'Get the encounter as a file that import reads back',
  options: {},
  run(context) {
    const encounter = anyEncounter(context);
    asGm(context, 'export it, since the file holds every secret', encounter);
    const name = `${slug(encounter.name ?? '').replace(/[^a-z\d-]/g, '') || 'encounter'}.json`;
    const files = [{ name, data: Buffer.from(writeEncounter(encounter, context.store.builtIn)) }];
    const lines = [
      `${counted(encounter.creatures.length, 'creature')}, with every secret. /encounter import restores it in any channel.`,
    ];
    return answer({ cards: [{ title: 'Exported', lines }], files, private: true });
  },
});
