import type { Family } from '../../src/bot/command.ts';
import { exportFile, importFile, remove } from './house.ts';
import { undoShelving } from './shelve.ts';
import { show } from './show.ts';
import { use } from './use.ts';

export const rules: Family = {
  name: 'rules',
  description: 'Read, choose and write rule systems',
  subcommands: [show, use, exportFile, importFile, remove],
  controls: [undoShelving],
};
