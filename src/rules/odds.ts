import { type Chance, either } from './chance.ts';
import { type Dice, POOL_DIE, type Purpose, type Roll, rangeOf, readNotation } from './dice.ts';

/** A rule is a pure function of its dice: rolling runs it once, and the odds run it on every way the dice can fall. */
export type Rule<Result> = (dice: Dice) => Result;

interface Distribution {
  totals: { roll: Roll; ways: bigint }[];
  outOf: bigint;
}

function distributionOf(notation: string, count: number, faces: readonly number[], bonus: number): Distribution {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const next: bigint[] = [];
    ways.forEach((weight, total) => {
      for (const face of faces) next[total + face] = (next[total + face] ?? 0n) + weight;
    });
    ways = next;
  }
  return {
    totals: ways.flatMap((weight, total) => ({ roll: { notation, faces: [], total: total + bonus }, ways: weight })),
    outOf: BigInt(faces.length) ** BigInt(count),
  };
}

function remembered<Key extends string | number>(build: (key: Key) => Distribution) {
  const known = new Map<Key, Distribution>();
  return (key: Key): Distribution => known.get(key) ?? (known.set(key, build(key)).get(key) as Distribution);
}

const sumOf = remembered((notation: string) => {
  const { count, sides, bonus } = readNotation(notation);
  return distributionOf(
    notation,
    count,
    Array.from({ length: sides }, (_, index) => index + 1),
    bonus,
  );
});

const poolOf = remembered((count: number) => distributionOf(`${count}d10`, count, POOL_DIE, 0));

const lowestOf = remembered((notation: string) => distributionOf(notation, 0, [], rangeOf(notation)[0]));

const DECISIVE: readonly Purpose[] = ['score', 'test', 'table'];

/** The exact chance of each result that `keyOf` tells apart. Dice rolled for other purposes fall at their lowest. */
export function odds<Result, Key>(
  rule: Rule<Result>,
  keyOf: (result: Result) => Key,
  purposes = DECISIVE,
): Map<Key, Chance> {
  // An odometer over the rolls that the rule asks for. Each wheel knows the chance of the path up to it.
  const path: { of: Distribution; at: number; before: bigint; outOf: bigint }[] = [];
  let depth = 0;
  const waysThrough = (wheel = path.at(-1)) => (wheel ? wheel.before * (wheel.of.totals[wheel.at]?.ways ?? 0n) : 1n);
  const draw = (of: Distribution): Roll => {
    path[depth] ??= { of, at: 0, before: waysThrough(), outOf: (path.at(-1)?.outOf ?? 1n) * of.outOf };
    return of.totals[path[depth++]?.at ?? 0]?.roll as Roll;
  };
  const dice: Dice = {
    roll: (notation, purpose) =>
      purposes.includes(purpose) ? draw(sumOf(notation)) : (lowestOf(notation).totals[0]?.roll as Roll),
    pool: (count) => draw(poolOf(count)),
  };

  const chances = new Map<Key, Chance>();
  do {
    depth = 0;
    const key = keyOf(rule(dice));
    const chance = { ways: waysThrough(), outOf: path.at(-1)?.outOf ?? 1n };
    const earlier = chances.get(key);
    chances.set(key, earlier ? either(earlier, chance) : chance);
    for (let wheel = path.at(-1); wheel && ++wheel.at === wheel.of.totals.length; wheel = path.at(-1)) path.pop();
  } while (path.length > 0);
  return chances;
}
