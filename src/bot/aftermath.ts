import { aftermathOf } from '../encounter/saved.ts';
import type { Encounter } from '../encounter/state.ts';
import type { Context } from './context.ts';

const NOTHING: ReturnType<typeof aftermathOf> = { scars: [], deadRetainers: [] };

/** Brings saved characters and retainers into line with what one fight has done to them, as it moves between two states. */
export function keepAftermath(context: Context, fightId: string, from?: Encounter, to?: Encounter): void {
  const { store, place } = context;
  const [was, now] = [from, to].map((state) => (state?.id === fightId ? aftermathOf(state) : NOTHING)) as [
    typeof NOTHING,
    typeof NOTHING,
  ];
  if (JSON.stringify(was) === JSON.stringify(now)) return;
  for (const [userId] of was.scars) store.characters.setScars(context.realmOf(userId), userId, fightId, {});
  for (const [userId, scars] of now.scars) store.characters.setScars(context.realmOf(userId), userId, fightId, scars);
  store.retainers.setDead(place.channelId, fightId, now.deadRetainers);
}
