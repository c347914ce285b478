import { change } from '../../src/bot/change.ts';
import { answer, command, control } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { file, required } from '../../src/bot/options.ts';
import { anyEncounter, asGm } from '../../src/bot/permissions.ts';
import type { Answer } from '../../src/bot/reply.ts';
import type { Monster } from '../../src/creatures/monster.ts';
import type { Reading } from '../../src/creatures/reading.ts';
import { readStatBlocks } from '../../src/creatures/stat-blocks.ts';
import { isPlayers, isStanding } from '../../src/encounter/creature.ts';
import { usualSide } from '../../src/encounter/placing.ts';
import { readEncounter, writeEncounter } from '../../src/encounter/saved.ts';
import type { Group } from '../../src/encounter/state.ts';
import { unitKey } from '../../src/encounter/units.ts';
import { readHouseRules } from '../../src/rules/house.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { scaleOf } from '../../src/rules/scales.ts';
import type { MoraleSystem } from '../../src/rules/schema.ts';
import { counted, listed, slug } from '../../src/rules/words.ts';
import { describeStats } from '../../src/views/numbers.ts';
import { renderForm } from '../../src/views/render.ts';
import { mustFindSome, problemLines, readingFile } from '../shared/upload.ts';
import { admit, arrivalFrom, groupSummaries, systemIsOpen } from './arrivals.ts';

const MORALE_SCALES = ['morale2d6', 'rating2e', 'percent1e', 'leadership', 'willpower'] as const;

/** A score keeps its scale, so the GM must hear when this system has no use for it. */
function unusedMorale(system: MoraleSystem, { name, stats }: Monster): string[] {
  const field = scaleOf(system)?.field;
  const printed = MORALE_SCALES.filter((scale) => stats[scale] !== undefined);
  const isUsed = printed.some((scale) => scale === field || (scale === 'percent1e' && field === 'score1eLight'));
  if (printed.length === 0 || isUsed) return [];
  const scores = describeStats(Object.fromEntries(printed.map((scale) => [scale, stats[scale]])));
  const cure = field
    ? `/encounter set target:${name} ${field === 'save' ? 'save' : 'score'}:… sets its ${system.number?.label}, or /rules use`
    : '/rules use';
  return [`${system.name} doesn't use ${listed(scores)}. ${cure} changes the system.`];
}

function leaderHint(context: Context, arriving: Group[]): string[] {
  if (scaleOf(context.system('morale'))?.field !== 'morale2d6' && !systemIsOpen(context)) return [];
  const unitOf = (group: Group) => slug(unitKey({ ...group, side: usualSide(group.side) ?? group.side }));
  const present = context.running?.creatures.filter(isStanding).map(({ group }) => group) ?? [];
  const led = new Set([...present, ...arriving].filter(({ leader }) => leader).map(unitOf));
  return arriving.some((group) => group.stats.moraleWithLeader && !led.has(unitOf(group)))
    ? ['Morale “with a leader” needs one in the unit. Mark one with /encounter set target:… leader:true']
    : [];
}

function admitReading(context: Context, reading: Reading): Answer {
  const { monsters } = mustFindSome(reading);
  if (monsters.length > LIMITS.groups) {
    throw new Refusal(
      `An encounter holds ${LIMITS.groups} groups, and this has ${monsters.length}. /bestiary import takes a whole collection.`,
    );
  }
  const system = context.system('morale');
  const arrivals = monsters.map((monster) => ({
    ...arrivalFrom(monster),
    sources: [
      `Read: ${describeStats(monster.stats).join(', ') || 'no other numbers'}.`,
      ...monster.notes,
      ...unusedMorale(system, monster),
    ],
  }));
  const groups = arrivals.map(({ group }) => group);
  return admit(context, { arrivals, remarks: [...leaderHint(context, groups), ...problemLines(reading)] });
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
