import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readData } from '../../src/data.ts';
import { readFacts, rulebook } from './support.ts';

const ids = readdirSync(new URL('../../data/systems', import.meta.url)).map((file) => file.replace(/\.json$/, ''));

// Loading the rulebook has already held each file to its schema, and each morale system to its own references.
describe.each(ids)('%s', (id) => {
  test('it is named after its file, answers to all its names, and has a test file', () => {
    expect(readData(`systems/${id}.json`).id).toBe(id);
    const { name, aliases = [] } = rulebook.get(id);
    for (const spelling of [id, name, ...aliases]) expect(rulebook.get(spelling).id, spelling).toBe(id);
    expect(existsSync(new URL(`systems/${id}.test.ts`, import.meta.url))).toBe(true);
  });

  test('whatever it refers to exists, and each outcome is told in sentences', () => {
    const { outcomes, failure, success, shock, fear, facts, clash } = rulebook.get(id);
    const referred = ['Holds', failure, success, shock?.naturalOne].filter(Boolean);
    expect(Object.keys(outcomes)).toEqual(expect.arrayContaining(referred));
    for (const { text } of Object.values(outcomes)) expect(text).toMatch(/^[A-Z].*\.$/);
    if (fear) expect(rulebook.get(fear).mechanic).toBe('fear');
    for (const fact of Object.keys({ ...facts, ...clash?.scores })) {
      expect(readFacts(`${fact}=1`, id)).toEqual({ [fact]: 1 });
    }
  });
});

test.each(rulebook.all('fear'))(
  'every failure under $id is either the plain one or a row of its shock table',
  (system) => {
    const rows = Object.entries(system.outcomes).filter(([label]) => label !== 'Holds' && label !== system.failure);
    const starts = rows.map(([, { from }]) => from);
    expect(starts).not.toContain(undefined);
    expect(new Set(starts).size).toBe(rows.length);
    expect(starts.includes(1)).toBe(Boolean(system.shock));
  },
);
