import type { Dice } from '../rules/dice.ts';
import { Refusal } from '../rules/refusal.ts';
import { isDamage, isDiskFault } from '../store/faults.ts';
import type { Store } from '../store/store.ts';
import { COLOURS } from '../views/card.ts';
import { readControlId } from '../views/controls.ts';
import { drawBoard, UNSEEN_BOARD } from './boards.ts';
import type { Bot } from './bot.ts';
import { answer, type Command, type Family, type Response } from './command.ts';
import { Context } from './context.ts';
import { Dispatch } from './dispatch.ts';
import { LostReplies } from './lost-replies.ts';
import { RateLimit } from './rate-limit.ts';
import type { Answer, Reply } from './reply.ts';
import type { AutocompleteRequest, Request } from './request.ts';

export interface Parts {
  commands: readonly (Command | Family)[];
  store: Store;
  dice: Dice;
  log: { error(details: object, message: string): void };
  /** A script at the practice table may type faster than any user. */
  rateLimited?: boolean;
}

const refusal = (text: string) => answer({ cards: [{ lines: [text], colour: COLOURS.refused }], private: true });

function apologise(error: unknown): Answer {
  if (error instanceof Refusal) return refusal(error.message);
  if (isDiskFault(error)) {
    return refusal(
      'Nothing was saved: the bot’s disk is full or failing. Tell whoever hosts it. Quick rolls still work.',
    );
  }
  if (isDamage(error))
    return refusal('Nothing was saved: the bot’s database is damaged. Ask whoever hosts it to restore a backup.');
  return refusal('Sorry, something went wrong on my side, and nothing changed. It is in the log of whoever hosts me.');
}

/** A press on a board redraws that board first, since the press brings a fresh token for it. */
function withBoard(context: Context, reply: Answer): Answer {
  const { request, store } = context;
  const { channelId } = request;
  if (request.kind !== 'control' || !readControlId(request.customId)?.onBoard) return reply;
  const upToDate =
    !reply.boardChanged && request.values.length === 0 && request.message?.id === store.encounters.boardId(channelId);
  return upToDate ? reply : { ...reply, replace: drawBoard(store, channelId, context.revision) };
}

function withWarning({ request }: Context, reply: Answer): Answer {
  if (!request.forcedPrivate || !reply.messages.some(({ board }) => board)) return reply;
  return { ...reply, messages: [...reply.messages, ...refusal(UNSEEN_BOARD).messages] };
}

export function createBot({ commands, store, dice, log, rateLimited = true }: Parts): Bot {
  const dispatch = new Dispatch(commands);
  const lostReplies = new LostReplies(store);
  const rateLimit = rateLimited ? new RateLimit() : undefined;

  function orElse<Value>(work: () => Value, fallback: (error: unknown) => Value): Value {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) log.error({ err: error }, 'Something went wrong while answering');
      return fallback(error);
    }
  }

  const quietly = (work: () => void) => orElse(work, () => undefined);

  /** The one error boundary. A step is one transaction: if it throws, nothing that it wrote is kept. */
  function step(request: Request, handler: (context: Context) => Response): Response {
    const dressed = (context: Context, reply: Answer) => withWarning(context, withBoard(context, reply));
    let context = new Context(request, store, dice);
    const response = orElse(
      () =>
        store.sql.transaction(() => {
          const given = handler(context);
          return given.kind === 'answer' ? dressed(context, given) : given;
        }),
      (error) => {
        context = new Context(request, store, dice);
        return orElse(
          () => dressed(context, apologise(error)),
          () => apologise(error),
        );
      },
    );
    return response.kind === 'answer'
      ? orElse(
          () => lostReplies.mention(context, response),
          () => response,
        )
      : response;
  }

  function suggest(request: AutocompleteRequest): Reply {
    return {
      kind: 'choices',
      choices: orElse(
        () => dispatch.suggest(new Context(request, store, dice), request),
        () => [],
      ),
    };
  }

  return {
    definitions: commands,

    handle(request) {
      if (request.kind === 'autocomplete') return suggest(request);
      const response = step(request, (context) => {
        if (store.receipts.has(request.id)) return { kind: 'silence' };
        rateLimit?.admit(request.user.id, Date.now());
        return dispatch.run(context, request);
      });
      quietly(() => store.scrubber.catchUp());
      if (response.kind !== 'deferred') return response;
      const failing = (error: unknown) => (): Answer => {
        throw error;
      };
      const finish = async () => step(request, await response.prepare().catch(failing)) as Answer;
      return { kind: 'later', private: response.private, finish };
    },

    settle: (request, shown) => quietly(() => lostReplies.settle(request, shown)),

    boards: {
      draw: (channelId) =>
        orElse(
          () => drawBoard(store, channelId, store.encounters.latest(channelId)),
          () => undefined,
        ),
      liveMessageId: (channelId) =>
        orElse(
          () => store.encounters.boardId(channelId),
          () => undefined,
        ),
      remember: (channelId, messageId) =>
        quietly(() => store.sql.withoutSync(() => store.encounters.setBoardId(channelId, messageId))),
    },
  };
}
