import { expect, test } from 'vitest';
import { startDiscord } from '../support/fake-discord/index.ts';
import { choiceProblems, commandProblems, formProblems, messageProblems } from '../support/fake-discord/limits.ts';
import { buttons, connect } from './harness.ts';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const embedded = (embed) => messageProblems({ embeds: [embed] });
const menu = (options) =>
  messageProblems({ components: [{ type: 1, components: [{ type: 3, custom_id: 'm', options }] }] });
const field = (label) => ({ type: 18, label, component: { type: 4, style: 1, custom_id: label } });
const form = (extra) => formProblems({ custom_id: 'f', title: 'Join', components: [field('Name')], ...extra });
const command = (extra) =>
  commandProblems([{ name: 'a', description: 'b', contexts: [0], integration_types: [0], ...extra }], {});

test.each([
  ['content', 2000, (n) => messageProblems({ content: x(n) })],
  ['embeds', 10, (n) => messageProblems({ embeds: times(n, (title) => ({ title })) })],
  ['all embeds', 6000, (n) => messageProblems({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
  ['a title', 256, (n) => embedded({ title: x(n) })],
  ['a description', 4096, (n) => embedded({ description: x(n) })],
  ['fields', 25, (n) => embedded({ fields: times(n, (name) => ({ name, value: name })) })],
  ['a field', 1024, (n) => embedded({ fields: [{ name: 'a', value: x(n) }] })],
  ['a footer', 2048, (n) => embedded({ footer: { text: x(n) } })],
  ['rows', 5, (n) => messageProblems({ components: times(n, buttons).flat() })],
  ['a row', 5, (n) => messageProblems({ components: buttons(...times(n, String)) })],
  ['a button label', 80, (n) => messageProblems({ components: buttons(x(n)) })],
  ['a menu', 25, (n) => menu(times(n, (label) => ({ label, value: label })))],
  ['a form', 5, (n) => form({ components: times(n, field) })],
  ["a form's title", 45, (n) => form({ title: x(n) })],
  ["a form's id", 100, (n) => form({ custom_id: x(n) })],
  ['choices', 25, (n) => choiceProblems(times(n, (name) => ({ name, value: name })))],
  ['a choice', 100, (n) => choiceProblems([{ name: 'a', value: x(n) }])],
  ["a command's description", 100, (n) => command({ description: x(n) })],
  ["a command's options", 25, (n) => command({ options: times(n, (name) => ({ name, description: name })) })],
])('the limit on %s is %i', (_, limit, check) => {
  expect(check(limit)).toEqual([]);
  expect(check(limit + 1)).toHaveLength(1);
});

test('it refuses an empty message, a repeated id and a picture that was not uploaded', () => {
  expect(messageProblems({ content: ' ' })).toEqual(['the message is empty']);
  expect(messageProblems({ components: buttons('Roll', 'Roll') })).toEqual(['custom ids repeat: roll, roll']);
  expect(embedded({ image: { url: 'attachment://odds.png' } })).toEqual(['odds.png was not uploaded']);
});

test('an unknown route fails the test', async () => {
  const discord = await startDiscord();
  expect((await fetch(`${discord.apiUrl}/v10/users/@me`)).status).toBe(404);
  await expect(discord.close()).rejects.toThrow('unknown route GET /api/v10/users/@me');
});

test('a message that could ping fails the test', async () => {
  const { discord, gm } = await connect();
  const reply = await gm.command('roll');
  expect(() => reply.followUp({ content: '@everyone' }, [])).toThrow('allowed_mentions');
  expect(discord.table.messages).toHaveLength(1);
});

test("a user can't send what Discord's client wouldn't", async () => {
  const { gm, requests } = await connect();
  await expect(gm.command('fight')).rejects.toThrow('not a registered command');
  await expect(gm.command('fight set')).rejects.toThrow('requires side');
  await expect(gm.command('roll', { dice: 2 })).rejects.toThrow('no option dice');
  await expect(gm.command('roll', { score: 13 })).rejects.toThrow("can't be 13");
  await expect(gm.press('Roll')).rejects.toThrow('sees no Roll');
  expect(requests).toEqual([]);
});
