import { drawBoard } from '../../src/bot/boards.ts';
import { answer, command, control, type Response } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { anyEncounter, sightOf } from '../../src/bot/permissions.ts';
import { inPlace } from '../../src/bot/question.ts';
import { detailsView } from '../../src/views/board.ts';
import { revealButton } from '../../src/views/prompts.ts';
import { render } from '../../src/views/render.ts';

function details(context: Context, page: number) {
  const sight = sightOf(context, anyEncounter(context));
  const view = detailsView(sight, page);
  return { ...view, buttons: [...(view.buttons ?? []), ...revealButton(sight, context.revision?.change.id ?? '')] };
}

const pages = control(
  'details',
  (context, { args: [page] }): Response => inPlace(context, answer(details(context, Number(page) || 0))),
);

export const show = command({
  name: 'show',
  description: 'Post the board again. The GM gets the private view too',
  options: {},
  controls: [pages],
  run(context) {
    const { whole } = sightOf(context, anyEncounter(context));
    const board = drawBoard(context.store, context.place.channelId, context.revision);
    return { kind: 'answer', messages: [board, ...(whole ? [render(details(context, 0))] : [])] };
  },
});
