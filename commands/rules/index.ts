import type { Family } from '../../src/bot/command.ts';
import { use } from './use.ts';

export const rules: Family = {
  name: 'rules',
  description: 'Read, choose and write rule systems',
  subcommands: [use],
};
