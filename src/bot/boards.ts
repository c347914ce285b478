import { seenBy } from '../encounter/sight.ts';
import type { Revision } from '../store/encounters.ts';
import type { Store } from '../store/store.ts';
import { boardView, NO_BOARD } from '../views/board.ts';
import type { Message } from '../views/message.ts';
import { render } from '../views/render.ts';

export const UNSEEN_BOARD =
  'Discord is showing my replies to you alone, so players can’t see this board. To cure that, add me to this server, or allow Use External Apps.';

export function drawBoard({ encounters }: Store, channelId: string, revision: Revision | undefined): Message {
  const view =
    revision && boardView(seenBy(revision.encounter), encounters.undoable(channelId, { knownToPlayers: true }));
  return render(view ?? NO_BOARD, { board: true });
}
