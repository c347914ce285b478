import { beforeEach, expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

let table;
beforeEach(() => {
  table = openTable();
});

test('help is private, with one screen for a GM and one for a player', async () => {
  expect(await table.enter('/help')).toMatchObject({
    private: true,
    text: expect.stringMatching(/For the GM.*For a player/s),
  });
  expect((await table.enter('/help for:player')).text).not.toContain('For the GM');
  expect((await table.enter('/help for:gm')).text).not.toContain('For a player');
});

test('every command that it names exists', async () => {
  const paths = table.bot.definitions.flatMap(
    ({ name, subcommands }) => subcommands?.map((subcommand) => `/${name} ${subcommand.name}`) ?? `/${name}`,
  );
  const mentions = (await table.enter('/help')).text.match(/\/[a-z].*/g);
  expect(mentions.filter((mention) => !paths.some((path) => mention.startsWith(path)))).toEqual([]);
});

test('its examples, typed as they stand, lead to a check', async () => {
  const examples = (await table.enter('/help for:gm')).text.match(/\/encounter (add|damage) [\w: -]+/g);
  expect((await table.play(...examples)).buttons).toContain('Roll');
  expect((await table.enter('press Roll', 20)).text).toContain('Goblin 4–6: Holds');
});
