import type { z } from 'zod';
import { beyondLimits } from './house-limits.ts';
import { Refusal } from './refusal.ts';
import type { Rulebook } from './rulebook.ts';
import type { MoraleSystem } from './schema.ts';
import { inherit, isObject, type Mistake, soundMoraleSchema } from './system.ts';
import { counted, didYouMean, listed } from './words.ts';

/** Each step of an encounter keeps its own copy of the system. */
const MOST_CHARACTERS = 30_000;
const MOST_MISTAKES = 8;

const shortened = (text: string, most: number) =>
  text.replace(/[\s\p{C}]+/gu, ' ').replace(new RegExp(`(?<=^.{${most}}).+`, 'u'), '…');

const writePath = (path: PropertyKey[]) =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${shortened(String(key), 40)}`))
    .join('')
    .slice(1);

function refusal(mistakes: Mistake[]): Refusal {
  const lines = mistakes
    .slice(0, MOST_MISTAKES)
    .map(([path, expected]) => `${writePath(path)}: ${shortened(expected, 200)}`);
  const unlisted = mistakes.length - lines.length;
  const rest = unlisted > 0 ? [`… and ${counted(unlisted, 'more mistake')}.`] : [];
  return new Refusal(['Those house rules need correcting, so nothing changed.', ...lines, ...rest].join('\n'));
}

const TYPES: Record<string, string> = {
  string: 'text in quotes',
  int: 'a whole number',
  number: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'fields in { }',
  record: 'fields in { }',
};

const COUNTED: Record<string, string> = { string: 'character', array: 'item' };

const amount = (limit: number | bigint, origin: string) =>
  COUNTED[origin] ? counted(Number(limit), COUNTED[origin]) : limit;

const oneOf = (values: readonly unknown[]) =>
  listed(
    values.map((value) => `"${String(value)}"`),
    'or',
  );

/** Zod's own complaints, in words for a GM. */
function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPES[issue.expected]}${issue.input === undefined ? ', and it is missing' : ''}`;
    case 'too_big':
      return `expected at most ${amount(issue.maximum, issue.origin)}`;
    case 'too_small':
      return `expected at least ${amount(issue.minimum, issue.origin)}`;
    case 'invalid_value':
      return `expected ${oneOf(issue.values)}`;
    case 'invalid_union':
      return `expected ${oneOf(issue.options as unknown[])}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'unrecognized_keys':
      return Object.keys((issue.inst as z.ZodObject).shape ?? {}).join(' ');
    default:
      return undefined;
  }
}

function mistakesIn(issue: z.core.$ZodIssue): Mistake[] {
  if (issue.code !== 'unrecognized_keys') return [[issue.path, issue.message]];
  const fields = issue.message.split(' ');
  return issue.keys.map((key) => [
    [...issue.path, key],
    `expected no such field.${didYouMean(key, fields) || ` The fields here are ${fields.join(', ')}.`}`,
  ]);
}

function withParent({ $schema, parent, ...own }: Record<string, unknown>, rulebook: Rulebook): unknown {
  if (parent === undefined) return { mechanic: 'morale', ...own };
  const base = typeof parent === 'string' ? rulebook.find(parent) : undefined;
  if (base?.mechanic === 'morale') return inherit(base, { summary: `Based on ${base.name}.`, ...own });
  const ids = rulebook.all('morale').map(({ id }) => id);
  const hint = (typeof parent === 'string' && didYouMean(parent, ids)) || ' /rules show suggests them as you type.';
  throw refusal([[['parent'], `expected the id of a morale system, such as bx.${hint}`]]);
}

/** Whether a system can stand among these, in the place of a house system with its id. */
function* conflicts({ id, aliases = [], rank, fear }: MoraleSystem, rulebook: Rulebook): Generator<Mistake> {
  for (const [index, spelling] of [id, ...aliases].entries()) {
    const owner = rulebook.find(spelling);
    if (!owner || (owner.id === id && rulebook.isHouse(owner))) continue;
    const taken = `"${spelling}" already means ${owner.name}`;
    yield index === 0
      ? [['id'], `expected an id of your own, such as "${freeId(owner.id, rulebook)}": ${taken}`]
      : [['aliases', index - 1], `expected another alias, or none: ${taken}`];
  }
  if (rank !== undefined) yield [['rank'], 'expected no rank: only built-in systems have one'];
  const fears = rulebook.all('fear').map(({ id }) => id);
  if (fear !== undefined && !fears.includes(fear)) yield [['fear'], `expected ${oneOf(fears)}`];
}

/** An id for a copy of a system, that nothing in the rulebook answers to. */
export function freeId(original: string, rulebook: Rulebook, copy = 1): string {
  const id = `my-${original.slice(0, 30).replace(/^my-|-$/g, '')}${copy > 1 ? `-${copy}` : ''}`;
  return rulebook.find(id) ? freeId(original, rulebook, copy + 1) : id;
}

/** A house-rules file, whole or as differences from a parent, as a system that can join the rulebook. */
export function readHouseRules(file: unknown, rulebook: Rulebook): MoraleSystem {
  if (!isObject(file) || 'format' in file) {
    throw new Refusal(
      'That file isn’t house rules, which are one JSON object with an id and a name. /rules export gives one to start from.',
    );
  }
  const data = withParent(file, rulebook);
  if (JSON.stringify(data).length > MOST_CHARACTERS) {
    throw new Refusal(
      `House rules can have ${MOST_CHARACTERS.toLocaleString('en')} characters, with their parent’s, and these have more. Shorten them.`,
    );
  }
  const { data: system, error } = soundMoraleSchema.safeParse(data, { error: expectation });
  if (!system) throw refusal(error.issues.flatMap(mistakesIn));
  const mistakes = [...conflicts(system, rulebook), ...beyondLimits(system)];
  if (mistakes.length > 0) throw refusal(mistakes);
  return system;
}
