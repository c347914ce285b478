import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { openPracticeTable } from '../../src/practice/table.ts';
import { answer, form, message, paragraph, scriptedBot } from './scripted-bot.ts';

async function pipe(bot, script) {
  const output = new PassThrough();
  await openPracticeTable(bot, new PassThrough().end(script), output);
  return text(output.end());
}

test('echoes piped lines, skips comments and stops at quit', async () => {
  const output = await pipe(scriptedBot(), '# A fight\r\n\nas Mira\n/morale\nquit\n/morale\n');
  expect(output).toBe('GM> # A fight\nGM> as Mira\nMira> /morale\n│ ok\n\nMira> quit\n');
});

test('the end of input ends a paragraph', async () => {
  const bot = scriptedBot(form(paragraph('Stats')));
  expect(await pipe(bot, '/morale\nGoblin\nML 7')).toContain('Stats> ML 7\n│ ok');
  expect(bot.requests[1].values).toEqual(['Goblin\nML 7']);
});

test('saves an upload, and says where', async () => {
  const files = [{ name: 'fight.json', data: Buffer.from('{}') }];
  const output = await pipe(scriptedBot(answer(message('Exported', { files }))), '/morale');
  const [, path] = output.match(/^Saved (.+fight\.json)$/m);
  expect(readFileSync(path, 'utf8')).toBe('{}');
  rmSync(dirname(path), { recursive: true });
});
