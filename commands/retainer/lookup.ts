import type { Context } from '../../src/bot/context.ts';
import type { Suggest } from '../../src/bot/options.ts';
import { required, text } from '../../src/bot/options.ts';
import { isEncounterGm } from '../../src/bot/permissions.ts';
import { quote, Refusal } from '../../src/rules/refusal.ts';
import { didYouMean, listed, nameKey, slug } from '../../src/rules/words.ts';
import type { Retainer } from '../../src/store/retainers.ts';
import { asChoice, matching } from '../shared/suggest.ts';

export const retainersHere = ({ store, place }: Context) => store.retainers.inChannel(place.channelId);

/** The GM of the channel's encounter, or someone who runs the server. In a DM with no encounter, anyone. */
export const actsAsGm = (context: Context) =>
  isEncounterGm(context) || (context.request.serverId ? context.runsServer : !context.revision);

export const mayCommand = (context: Context, { userId }: Retainer) =>
  userId === context.place.userId || actsAsGm(context);

const suggestRetainers: Suggest = (context, typed) => {
  const choices = retainersHere(context).map(({ name }) => asChoice(name));
  return matching(typed, choices);
};

export const retainerName = required(text('Which retainer', suggestRetainers));

export function ownRetainer(context: Context, name: string): Retainer {
  const all = retainersHere(context);
  const exact = all.filter((retainer) => nameKey(retainer.name) === nameKey(name));
  const [retainer, ...others] =
    exact.length > 0 ? exact : all.filter((retainer) => slug(name) && slug(retainer.name).startsWith(slug(name)));
  if (!retainer) {
    const names = all.map(({ name }) => name);
    throw new Refusal(
      `There is no retainer called ${quote(name)} in this channel.${didYouMean(name, names)} /retainer list shows them.`,
    );
  }
  if (others.length > 0) {
    const meanings = [retainer, ...others.slice(0, 10)].map(({ name }) => name);
    throw new Refusal(`${quote(name)} could mean ${listed(meanings, 'or')}. Type more of the name.`);
  }
  if (!mayCommand(context, retainer)) {
    throw new Refusal(`${retainer.name} serves ${retainer.employer}, so that is for their player or a GM to do.`);
  }
  return retainer;
}
