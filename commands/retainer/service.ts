import { answer } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { required, text } from '../../src/bot/options.ts';
import { isEncounterGm } from '../../src/bot/permissions.ts';
import { question, stale } from '../../src/bot/question.ts';
import type { Answer } from '../../src/bot/reply.ts';
import { quote, Refusal } from '../../src/rules/refusal.ts';
import { didYouMean, listed, nameKey, slug } from '../../src/rules/words.ts';
import type { Retainer } from '../../src/store/retainers.ts';
import type { View } from '../../src/views/card.ts';
import { matching } from '../shared/suggest.ts';

export const retainersHere = ({ store, place }: Context) => store.retainers.inChannel(place.channelId);

/** The GM of the channel's encounter, or someone who runs the server. In a DM with no encounter, anyone. */
export const actsAsGm = (context: Context) =>
  isEncounterGm(context) || (context.request.serverId ? context.runsServer : !context.revision);

export const mayCommand = (context: Context, { userId }: Retainer) =>
  userId === context.place.userId || actsAsGm(context);

export const retainerName = required(
  text('Which retainer', (context, typed) =>
    matching(
      typed,
      retainersHere(context).map(({ name }) => ({ name, value: name })),
    ),
  ),
);

export function ownRetainer(context: Context, name: string): Retainer {
  const all = retainersHere(context);
  const exact = all.filter((retainer) => nameKey(retainer.name) === nameKey(name));
  const [retainer, ...others] =
    exact.length > 0 ? exact : all.filter((retainer) => slug(name) && slug(retainer.name).startsWith(slug(name)));
  if (!retainer) {
    throw new Refusal(
      `There is no retainer called ${quote(name)} in this channel.${didYouMean(
        name,
        all.map(({ name }) => name),
      )} /retainer list shows them.`,
    );
  }
  if (others.length > 0)
    throw new Refusal(
      `${quote(name)} could mean ${listed(
        [retainer, ...others.slice(0, 10)].map(({ name }) => name),
        'or',
      )}. Type more of the name.`,
    );
  if (!mayCommand(context, retainer))
    throw new Refusal(`${retainer.name} serves ${retainer.employer}, so that is for their player or a GM to do.`);
  return retainer;
}

/** One retainer before and after a change. Either may be missing. */
interface Turnover {
  was?: Retainer;
  now?: Retainer;
}

function write({ store, place }: Context, turnovers: Turnover[]): void {
  for (const { was, now } of turnovers) {
    if (now) store.retainers.put(place, now);
    else if (was) store.retainers.delete(place.channelId, was.name);
  }
}

const asStored = (retainer: Retainer | undefined) => retainer && JSON.stringify(Object.entries(retainer).sort());

export const undoService = question<{ summary: string; turnovers: Turnover[]; secret: boolean }>(
  'retainer-undo',
  (context, { summary, turnovers, secret }, _, askedOf) => {
    const ownWasDismissed = turnovers.some(({ was, now }) => !now && was?.userId === context.place.userId);
    if (askedOf !== context.place.userId && !ownWasDismissed && !actsAsGm(context))
      throw new Refusal('Only whoever did that, or a GM, can undo it.');
    const current = new Map(retainersHere(context).map((retainer) => [nameKey(retainer.name), retainer]));
    const unchanged = ({ was, now }: Turnover) =>
      asStored(current.get(nameKey((was ?? now)?.name ?? ''))) === asStored(now);
    if (!turnovers.every(unchanged)) throw stale('Those retainers have changed since.');
    write(
      context,
      turnovers.map(({ was, now }) => ({ was: now, now: was })),
    );
    context.record(`Undone: ${summary}`, { secret });
    return answer({ cards: [{ title: `Undone: ${summary}`, lines: [] }], private: secret });
  },
  { anyone: true },
);

/** Saves a change to the retainers, and answers with a way to take it back. */
export function changeService(context: Context, summary: string, turnovers: Turnover[], views: View[]): Answer {
  const secret = views.every((view) => view.private);
  write(context, turnovers);
  context.record(summary, { secret });
  const buttons = [{ label: 'Undo', intent: undoService.ask(context, { summary, turnovers, secret })() }];
  return answer(...views.map((view) => ({ ...view, buttons })));
}
