import { answer, command } from '../../src/bot/command.ts';
import { writeBestiary } from '../../src/creatures/bestiary-file.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { counted } from '../../src/rules/words.ts';
import { mayRead } from '../shared/monsters.ts';

export const exportFile = command({
  name: 'export',
  description: 'Get the server’s own monsters as a file that import reads back',
  options: {},
  run(context) {
    const monsters = context.store.bestiary
      .all(context.place.realm)
      .flatMap((entry) => (mayRead(context, entry) ? entry.item : []));
    if (monsters.length === 0) {
      throw new Refusal(
        'There is nothing here for you to export. You can export what you imported or, with the GM role, everything.',
      );
    }
    const files = [{ name: 'bestiary.json', data: Buffer.from(writeBestiary(monsters)) }];
    return answer({
      cards: [{ title: `Exported ${counted(monsters.length, 'monster')}`, lines: [] }],
      files,
      private: true,
    });
  },
});
