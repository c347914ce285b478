import type { Store } from '../store/store.ts';
import { clip, escapeText } from '../views/text.ts';
import type { Context } from './context.ts';
import type { Answer } from './reply.ts';

const MOST_TOLD = 4;
const LONGEST_SUMMARY = 200;

/** Tells a channel what was recorded but never shown, so that nobody deals the same damage twice. */
export class LostReplies {
  /** For each reply on its way, the changes that it tells of. */
  readonly #carrying = new Map<string, string[]>();
  readonly #onTheirWay = new Set<string>();

  constructor(private readonly store: Store) {}

  mention(context: Context, reply: Answer): Answer {
    const { id, forcedPrivate } = context.request;
    const [first, ...rest] = reply.messages;
    const unshown = this.store.receipts
      .unshown(context.place)
      .filter((receipt) => first && receipt.id !== id && !this.#onTheirWay.has(receipt.id));
    const apart = first?.board || (!first?.private && unshown.some(({ secret }) => secret));
    // Told in private to someone else, it would never reach the one who might repeat it.
    const inPublic = !apart && !first?.private && !forcedPrivate;
    const lost = unshown.filter(({ own }) => own || inPublic).slice(0, MOST_TOLD);
    const ids = [...(context.recorded ? [id] : []), ...lost.map((receipt) => receipt.id)];
    if (ids.length > 0) this.#carrying.set(id, ids);
    for (const carried of ids) this.#onTheirWay.add(carried);
    if (!first || lost.length === 0) return reply;

    const summaries = lost.map(({ summary }) => `• ${escapeText(clip(summary, LONGEST_SUMMARY))}`);
    const content = [
      '**This was recorded, but its reply may never have been shown. Don’t repeat it:**',
      ...summaries,
    ].join('\n');
    const messages = apart
      ? [...reply.messages, { content, embeds: [], components: [], private: true }]
      : [{ ...first, content }, ...rest];
    return { ...reply, messages };
  }

  settle(requestId: string, shown: boolean): void {
    const ids = this.#carrying.get(requestId);
    if (!ids) return;
    this.#carrying.delete(requestId);
    for (const id of ids) this.#onTheirWay.delete(id);
    if (shown) this.store.receipts.markShown(ids);
  }
}
