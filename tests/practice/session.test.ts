import { describe, expect, test } from 'vitest';
import { draw } from '../../src/practice/draw.ts';
import { Session } from '../../src/practice/session.ts';
import { answer, buttons, field, form, menu, message, paragraph, scriptedBot } from './scripted-bot.ts';

function table(...replies) {
  const bot = scriptedBot(...replies);
  const session = new Session(bot);
  /** Enters the lines, and draws what the last one showed. */
  async function type(...lines) {
    let shown;
    for (const line of lines) shown = await session.enter(line);
    return draw(shown);
  }
  return { bot, session, type, last: () => bot.requests.at(-1) };
}

const withButtons = (prefix, more = {}) => message(prefix, { components: buttons(prefix, 'Roll', 'Undo'), ...more });
const boardChanged = (title) => ({ ...answer(message(title)), boardChanged: true });

describe('who and where', () => {
  test('only the first user manages the server', async () => {
    const { bot, type } = table();
    await type('/morale', 'as Mira', '/morale', 'as gm', '/morale');
    const callers = bot.requests.map(({ user, managesServer }) => `${user.name} ${managesServer}`);
    expect(callers).toEqual(['GM true', 'Mira false', 'GM true']);
  });

  test('a user or role in an option is the one of that name', async () => {
    const { bot, type, last } = table();
    await type('/encounter gm user:@Mira gm-role:Old Hands', 'as Mira @old hands', '/morale');
    const { options } = bot.requests[0];
    expect(last()).toMatchObject({ user: options.user, roleIds: [options['gm-role'].id] });
  });

  test('each channel has its own messages', async () => {
    const { type } = table(answer(withButtons('a')));
    expect(await type('/morale', 'in tavern', 'press Roll')).toBe('There is no button for you to press.');
    expect(await type('in #Table', 'press Roll')).toBe('│ ok');
  });

  test('another run has new request ids, and the same user and channel', async () => {
    const [first, second] = [table(), table()];
    await Promise.all([first.type('/morale'), second.type('/morale')]);
    expect(first.last().id).toMatch(/^[a-z\d]{1,20}$/);
    expect(second.last().id).not.toBe(first.last().id);
    expect(second.last()).toEqual({ ...first.last(), id: second.last().id });
  });

  test('help is the table’s, and /help the bot’s', async () => {
    const { type } = table();
    expect(await type('help')).toMatch(/\/encounter +Run a fight.*press Roll/s);
    expect(await type('/help')).toBe('│ ok');
  });
});

describe('controls', () => {
  test('press takes the newest message that the user can see', async () => {
    const { type, last } = table(answer(withButtons('a'), withButtons('b'), withButtons('c', { private: true })));
    await type('/morale', 'press roll');
    expect(last()).toMatchObject({ customId: 'c:Roll', values: [], message: { private: true } });
    await type('as Mira', 'press Roll');
    expect(last().customId).toBe('b:Roll');
  });

  test('a missing button gets the nearest, or the list', async () => {
    const { type } = table(answer(withButtons('a')));
    expect(await type('/morale', 'press Rol')).toContain('Did you mean Roll?');
    expect(await type('press Surrender')).toContain('You can press Roll or Undo.');
  });

  test('a replaced message stays private, and loses its buttons', async () => {
    const { type } = table(answer(withButtons('a', { private: true })), { ...answer(), replace: message('Done') });
    expect(await type('/morale', 'press Roll')).toBe('(edited; only GM can see this)\n│ Done');
    expect(await type('press Roll')).toContain('no button');
  });

  test.each([
    ['ogre', '=Ogre'],
    ['2', '=6'],
    ['3', '=3'],
  ])('choose %s picks %s', async (text, value) => {
    const menus = [menu('who', 'Goblin', 'Ogre'), menu('many', '3', '6', 'All')];
    const { type, last } = table(answer(...menus.map((components) => message('Pick', { components }))));
    await type('/morale', `choose ${text}`);
    expect(last().values).toEqual([value]);
  });

  test('slow work is awaited, keeps the privacy of its wait, and is settled', async () => {
    const { bot, type, last } = table({ kind: 'later', private: true, finish: async () => answer(message('Chart')) });
    expect(await type('/morale')).toBe('(only GM can see this)\n│ Chart');
    expect(bot.settled).toEqual([[last().id, true]]);
  });
});

describe('the board', () => {
  test('is posted when there is none, and then edited quietly', async () => {
    const { bot, session, type } = table(boardChanged('Added'), boardChanged('Hurt'));
    expect(await type('board')).toContain('no board');
    expect(await type('/morale')).toBe('│ Added\n\n│ Round 1\n[Roll]');
    bot.round = 2;
    expect(await type('/morale')).toBe('│ Hurt');
    expect(session.board.embeds).toEqual([{ title: 'Round 2' }]);
    expect(await type('board')).toBe('│ Round 2\n[Roll]');
  });

  test('is shown again after a press on it', async () => {
    const { bot, type, last } = table(boardChanged('Added'), answer(withButtons('newer')), boardChanged('Rolled'));
    await type('/morale', '/morale');
    bot.round = 2;
    expect(await type('press Roll on board')).toBe('│ Rolled\n\n(edited)\n│ Round 2\n[Roll]');
    expect(last()).toMatchObject({
      customId: 'board1:Roll',
      message: { id: bot.boards.liveMessageId(last().channelId) },
    });
  });

  test('is not redrawn by the answer that posted or replaced it', async () => {
    const { type } = table(
      { ...answer(withButtons('Posted', { board: true })), boardChanged: true },
      { ...answer(), replace: message('Replaced', { board: true }), boardChanged: true },
    );
    expect(await type('/morale')).toBe('│ Posted\n[Roll] [Undo]');
    expect(await type('press Roll')).toBe('(edited)\n│ Replaced');
  });

  test('can be pressed after a restart', async () => {
    const { bot, type, last } = table(boardChanged('Added'));
    await type('/morale');
    await new Session(bot).enter('press Roll');
    expect(last().customId).toBe('board1:Roll');
  });
});

describe('a form', () => {
  test('takes its fields from the next lines, and remembers the message that opened it', async () => {
    const fields = [field('Name'), paragraph('Stats'), field('Side', { value: 'enemy' })];
    const { bot, session, type, last } = table(answer(withButtons('a')), form(...fields));
    expect(await type('/morale', 'press Roll')).toContain('Side (enemy if left empty)');
    expect(session.prompt).toBe('Name> ');
    expect(await type('quit', '# Goblin', '', 'ML 7', '.', '')).toBe('│ ok');
    expect(last()).toMatchObject({
      customId: 'form',
      values: ['quit', '# Goblin\n\nML 7', 'enemy'],
      message: bot.requests[1].message,
    });
  });

  test.each([
    ['', 'was left empty'],
    ['+100', 'can have 3 characters'],
  ])('is not sent with %j', async (text, cause) => {
    const { bot, session, type } = table(form(field('Charisma', { max_length: 3 })));
    expect(await type('/morale', text)).toContain(cause);
    expect([bot.requests.length, session.prompt]).toEqual([1, 'GM> ']);
  });
});

describe('suggestions', () => {
  const systems = {
    kind: 'choices',
    choices: [
      { name: 'B/X', value: 'bx' },
      { name: 'Heroes of Battle', value: 'heroes-of-battle' },
    ],
  };

  test('come from the bot, which is told the other options', async () => {
    const { type, last } = table(systems);
    expect(await type('suggest /morale score:8 system:b')).toBe('B/X → bx\nHeroes of Battle → heroes-of-battle');
    expect(last()).toMatchObject({ kind: 'autocomplete', focused: 'system', options: { score: 8, system: 'b' } });
  });

  test.each([
    ['/m', ['/morale'], '/m'],
    ['pr', ['press'], 'pr'],
    ['/encounter d', ['damage'], 'd'],
    ['/encounter damage ', ['target:', 'amount:'], ''],
    ['/morale sc', ['score:'], 'sc'],
    ['/encounter damage target:goblin 1 a', ['amount:'], 'a'],
    ['/morale secret:t', ['true'], 't'],
    ['/morale from:', ['shaken', 'frightened'], ''],
    ['/morale system:b', ['bx'], 'b'],
    ['/morale system:x', ['bx'], 'x'],
    ['press u', ['Undo'], 'u'],
    ['/nonsense a', [], ''],
  ])('Tab completes %j', async (line, completions, typed) => {
    const { session, type } = table(answer(withButtons('a')), systems);
    await type('/morale');
    expect(session.complete(line)).toEqual([completions, typed]);
  });
});
