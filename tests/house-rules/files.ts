import { readFileSync } from 'node:fs';
import { upload } from '../support/uploads.ts';

/** The path of a file that holds this text, or this value as JSON. */
export const uploadJson = (content) =>
  upload('upload.json', typeof content === 'string' ? content : JSON.stringify(content));

export const importRules = (table, content) => table.enter(`/rules import file:${uploadJson(content)}`);

export const example = (name) => JSON.parse(readFileSync(`docs/examples/${name}.json`, 'utf8'));

export const variant = (differences = {}) => ({ id: 'ours', name: 'Our rules', parent: 'bx', ...differences });
