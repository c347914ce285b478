// Rewrites the reference pages and the JSON Schema from the data and the commands: npm run docs
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { generatedFiles, SYSTEMS_FOLDER } from './reference/files.ts';

const files = generatedFiles();
const inProject = (path: string) => new URL(`../${path}`, import.meta.url);
rmSync(inProject(SYSTEMS_FOLDER), { recursive: true, force: true });
mkdirSync(inProject(SYSTEMS_FOLDER));
for (const [path, text] of files) writeFileSync(inProject(path), text);
