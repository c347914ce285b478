import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { generatedFiles, SYSTEMS_FOLDER } from '../../scripts/reference/files.ts';

const files = generatedFiles();

it.each([...files.keys()])('has %s up to date, as npm run docs writes it', (path) => {
  expect(readFileSync(path, 'utf8')).toBe(files.get(path));
});

it('has no page for a system that is gone', () => {
  expect(readdirSync(SYSTEMS_FOLDER).filter((name) => !files.has(`${SYSTEMS_FOLDER}/${name}`))).toEqual([]);
});

it.each(readdirSync('docs/examples'))('prints the example %s as the file has it', (name) => {
  expect(readFileSync('docs/house-rules.md', 'utf8')).toContain(readFileSync(`docs/examples/${name}`, 'utf8'));
});
