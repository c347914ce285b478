import { expect, test } from 'vitest';
import { draw } from '../../src/practice/draw.ts';
import { buttons, menu, message } from './scripted-bot.ts';

const drawn = (more, options) =>
  draw([{ kind: 'message', message: message('', { embeds: [], ...more }), user: 'Mira', edited: false }], options);

test('draws every part of a message', () => {
  const embed = {
    title: 'Goblin 4–6: Frightened',
    description: 'Half are down.\n\nThey flee.',
    fields: [{ name: 'Rally DCs', value: 'Shaken 20' }],
    footer: { text: 'round 2' },
  };
  const components = [...buttons('a', 'Rally', 'Undo'), ...menu('b', 'Goblin', 'Ogre')];
  expect(drawn({ content: 'Look', embeds: [embed], components, private: true }).split('\n')).toEqual([
    '(only Mira can see this)',
    'Look',
    '│ Goblin 4–6: Frightened',
    '│ Half are down.',
    '│',
    '│ They flee.',
    '│ Rally DCs',
    '│   Shaken 20',
    '│ round 2',
    '[Rally] [Undo]',
    '▾ Pick one',
    '  1. Goblin',
    '  2. Ogre',
  ]);
});

test.each([
  ['**Holds** 58%', 'Holds 58%'],
  ['\\*\\*Bob\\*\\* @\u200beveryone', '**Bob** @everyone'],
  ['**star\\*** and **slash\\\\**', 'star* and slash\\'],
  ['`a\\_**b**`', '`a\\_**b**`'],
])('reads the Markdown in %s', (content, text) => {
  expect(drawn({ content })).toBe(text);
});

test('colours only when asked', () => {
  const embeds = [{ description: '**Holds**', color: 0x102030 }];
  expect(drawn({ embeds })).toBe('│ Holds');
  expect(drawn({ embeds }, { colour: true })).toBe('\x1b[38;2;16;32;48m│\x1b[39m \x1b[1mHolds\x1b[22m');
});

test('lets no control character through', () => {
  const text = 'a\x1b\x07\r\x9b\u202eb';
  const embeds = [{ title: text, fields: [{ name: text, value: text }], footer: { text } }];
  const output = drawn({ content: text, embeds, components: [...buttons('a', text), ...menu('b', text)] });
  expect(output.match(/ab/g)).toHaveLength(7);
});
