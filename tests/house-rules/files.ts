import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'house-rules-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The path of a file that holds this text, or this value as JSON. */
export function upload(content) {
  const path = join(folder, 'upload.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

export const importRules = (table, content) => table.enter(`/rules import file:${upload(content)}`);

export const attached = ({ messages }) => messages[0].files[0].data.toString();

export const example = (name) => JSON.parse(readFileSync(`docs/examples/${name}.json`, 'utf8'));

export const variant = (differences = {}) => ({ id: 'ours', name: 'Our rules', parent: 'bx', ...differences });
