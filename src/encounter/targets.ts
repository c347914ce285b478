import { partition } from '../rules/lists.ts';
import { quote, Refusal } from '../rules/refusal.ts';
import { didYouMean, listed, nameKey, nearest, plainDashes, slug } from '../rules/words.ts';
import { callingOf, isHidden, isPlayers, nameOf } from './creature.ts';
import { usualSide } from './roster.ts';
import type { Sight } from './sight.ts';
import { type Creature, PARTY } from './state.ts';
import { inView, unitsOf } from './units.ts';

/** A word for some creatures. */
export interface Handle {
  name: string;
  kind: 'group' | 'unit' | 'side';
  creatures: Creature[];
}

/** Everything that a target can name, in the order in which names win. Only its own name reaches a hidden group. */
export function handlesOf(sight: Sight): Handle[] {
  const handle = (kind: Handle['kind'], name: string, creatures: Creature[]) => ({ kind, name, creatures });
  const visible = inView(sight);
  const hidden = partition(sight.creatures.filter(isHidden), callingOf);
  return [
    ...partition(visible, callingOf).map((kin) => handle('group', kin[0].group.name, kin)),
    ...hidden.map((kin) => handle('group', callingOf(kin[0]), kin)),
    ...unitsOf(sight)
      .filter(({ name, side, creatures }) => name !== side && creatures.length > 0)
      .map(({ name, creatures }) => handle('unit', name, creatures)),
    ...partition(visible, ({ group }) => group.side).map((side) => handle('side', side[0].group.side, side)),
  ];
}

const PLAYERS = ['pcs', 'players', 'player characters'];
const EVERYONE = ['all', 'everyone'];

const isOneOf = (words: string[], text: string) => words.some((word) => nameKey(word) === nameKey(text));

/** `the party` and `all goblins` mean `party` and `goblins`. */
const withoutArticle = (text: string) => text.replace(/^(all )?(the )?(?=\S)/i, '');

/** Whether a target takes in the player characters, joined or not. */
export function meansAllPlayers(text: string): boolean {
  return text
    .split(SEPARATOR)
    .map((item) => withoutArticle(item.trim()))
    .some((item) => usualSide(item) === PARTY || isOneOf([...PLAYERS, ...EVERYONE], item));
}

/** The target names nothing in the fight. */
export class NotInFight extends Refusal {}

const MOST_LISTED = 12;

class Names {
  readonly handles: Handle[];
  readonly #spelt = new Map<string, Handle>();
  readonly #keyed = new Map<string, Handle>();

  constructor(readonly sight: Sight) {
    this.handles = handlesOf(sight);
    const visible = inView(sight);
    const shorthands: Handle[] = [
      ...this.handles.flatMap((handle) =>
        handle.creatures.some(isHidden) ? { ...handle, name: handle.creatures[0]?.group.name ?? '' } : [],
      ),
      ...EVERYONE.map((name) => ({ kind: 'side' as const, name, creatures: visible })),
      ...PLAYERS.map((name) => ({ kind: 'unit' as const, name, creatures: visible.filter(isPlayers) })),
      { kind: 'unit', name: 'retainers', creatures: visible.filter(({ group }) => group.retainer) },
      {
        kind: 'group',
        name: 'me',
        creatures: visible.filter(({ group }) => group.player && group.player === sight.viewer),
      },
    ];
    for (const handle of [...this.handles, ...shorthands].filter(({ creatures }) => creatures.length > 0).reverse()) {
      this.#spelt.set(slug(handle.name), handle);
      this.#keyed.set(nameKey(handle.name), handle);
    }
  }

  exact(text: string): Handle | undefined {
    const side = isOneOf(PLAYERS, text) ? undefined : usualSide(text);
    return this.#spelt.get(slug(text)) ?? this.#keyed.get(nameKey(text)) ?? this.#spelt.get(side ?? '');
  }

  /** By its exact name, else by a prefix of it, else by a prefix of one of its later words. */
  find(text: string): Handle | undefined {
    const exact = this.exact(text);
    if (exact) return exact;
    const prefixes = [slug(text), nameKey(text)].filter(Boolean);
    const matching = (matches: (name: string, prefix: string) => boolean) =>
      this.handles.filter(({ name }) => prefixes.some((prefix) => matches(slug(name), prefix)));
    const leading = matching((name, prefix) => name.startsWith(prefix));
    const found = leading.length > 0 ? leading : matching((name, prefix) => name.includes(`-${prefix}`));
    if (found.length === 0 && withoutArticle(text) !== text) return this.find(withoutArticle(text));
    if (found.length < 2) return found[0];
    const meanings = found.slice(0, MOST_LISTED).map(({ name }) => name);
    throw new Refusal(
      `${quote(text)} could mean ${listed(found.length > MOST_LISTED ? [...meanings, 'others'] : meanings, 'or')}. Type more of the name.`,
    );
  }

  notFound(text: string): Refusal {
    const names = this.handles.map(({ name }) => name);
    const some = names.length > 0 ? ` It has ${listed(names.slice(0, MOST_LISTED))}.` : ' Nobody is in it yet.';
    // A slip in a hidden creature's name would give it away, if it went on to be a quick roll's label.
    const hidden = this.sight.creatures.filter(isHidden).map(({ group }) => group.name);
    const Kind = nearest(text.replace(/^hidden |[\d\s-]+$/gi, ''), hidden) ? Refusal : NotInFight;
    return new Kind(`${quote(text)} isn't in this fight.${didYouMean(text, names) || some}`);
  }
}

/** Splits `goblin 1-3 5` into the name and its ranges, from the right, where a name may itself end in a number. */
function splitNumbers(item: string, names: Names): { name: string; ranges: [number, number][] } {
  const ranges: [number, number][] = [];
  let name = item;
  while (!names.exact(name)) {
    const tail = /#?(\d{1,6})(?: ?(?:-|to) ?(\d{1,6}))?$/.exec(name.slice(-20));
    if (!tail) break;
    const [from, to] = [Number(tail[1]), Number(tail[2] ?? tail[1])];
    ranges.push([Math.min(from, to), Math.max(from, to)]);
    name = name.slice(0, -tail[0].length).trimEnd();
  }
  return { name, ranges };
}

function numbered({ name, kind, creatures }: Handle, [from, to]: [number, number]): Creature[] {
  if (kind !== 'group')
    throw new Refusal(`${name} is a ${kind}, and only a group's members have numbers. Name the group.`);
  const has = (wanted: number) => creatures.some(({ number = 1 }) => number === wanted);
  const missing = [from, to].find((end) => !has(end));
  if (missing !== undefined) throw new Refusal(`There is no ${name} ${missing}, only ${nameOf(creatures)}.`);
  return creatures.filter(({ number = 1 }) => number >= from && number <= to);
}

const SEPARATOR = /([,;&+]| and )/i;
const LONGEST_TARGET = 1000;
const MOST_SEPARATORS_IN_A_NAME = 4;

/** Reads `goblin`, `goblin 1-3, 5`, `Goblins and boss`, a unit or a side. */
export function findTargets(sight: Sight, text: string): Creature[] {
  if (text.length > LONGEST_TARGET)
    throw new Refusal(`A target can have ${LONGEST_TARGET} characters. Name a whole group, unit or side.`);
  const names = new Names(sight);
  const pieces = plainDashes(text).replace(/\s+/g, ' ').split(SEPARATOR);
  const found = new Set<Creature>();
  let previous: Handle | undefined;
  for (let at = 0; at < pieces.length; at += 2) {
    // A name may hold a separator, as in "Mummy, Advanced": take the longest run of pieces that is one name.
    let reach = Math.min(pieces.length - 1, at + 2 * MOST_SEPARATORS_IN_A_NAME);
    const run = () =>
      pieces
        .slice(at, reach + 1)
        .join('')
        .trim();
    while (reach > at && !names.exact(run().replace(/ #?\d{1,6}( ?- ?\d{1,6})?$/, ''))) reach -= 2;
    const item = run();
    at = reach;
    if (!item) continue;
    const { name, ranges } = splitNumbers(item, names);
    const handle = name ? names.find(name) : previous;
    if (!handle) throw found.size > 0 ? new Refusal(names.notFound(item).message) : names.notFound(item);
    previous = handle;
    for (const creature of ranges.length > 0 ? ranges.flatMap((range) => numbered(handle, range)) : handle.creatures)
      found.add(creature);
  }
  if (found.size === 0) throw names.notFound(text);
  return sight.creatures.filter((creature) => found.has(creature));
}
