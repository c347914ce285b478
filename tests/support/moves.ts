import fc from 'fast-check';
import { loadRulebook } from '../../src/data.ts';

export const moraleSystems = loadRulebook().all('morale');

export const anySystem = fc.constantFrom(...moraleSystems.map(({ id }) => id));

const line = (parts, ...values) =>
  fc.tuple(...values).map((picked) => parts.map((part, index) => part + (picked[index] ?? '')).join(''));

const one = (...choices) => fc.constantFrom(...choices);
const upTo = (max) => fc.integer({ min: 1, max });

export const CAST = [
  '/encounter add name:Raider count:6 hp:8',
  '/encounter add name:Chief hp:30 leader:true',
  '/encounter add name:Archer count:4 unit:rear',
  '/encounter add name:Porter count:3 hp:5 side:party',
  'as Mira',
  '/encounter join hp:20 save:2 cha-mod:3',
  'as GM',
];

/** Moves that neither add creatures, take any away, nor go back: nothing here re-arms a trigger. */
export function fighting(
  target = one('raider', 'raider 1-2', 'raider 5', 'chief', 'rear', 'porter', 'enemies', 'mira'),
) {
  return fc.oneof(
    { weight: 3, arbitrary: line`/encounter damage target:${target} amount:${upTo(9)} magic:${fc.boolean()}` },
    {
      weight: 2,
      arbitrary: line`/encounter mark target:${target} count:1 as:${one('killed', 'incapacitated', 'bloodied', 'gone', 'surrendered')}`,
    },
    {
      weight: 4,
      arbitrary: one('press Roll on board', '/encounter next', 'press Snap out on board', 'press Skip on board'),
    },
    line`/encounter heal target:${target} amount:${upTo(9)}`,
    line`/encounter situation target:${target} ${one('add', 'remove')}:${one('surprised', 'losing', 'outclassed', 'cornered', 'hurt=50', 'chasing')}`,
    line`/morale target:${target} per:${one('group', 'creature', 'all')}`,
    line`/fear target:${target} severity:${upTo(4)} system:${one('fear-d20', 'dark-heresy', '5e-fear')} per:${one('group', 'creature')}`,
    line`/rally target:${target} modifier:${upTo(20)}`,
    line`/rout target:${target} by:Brand intimidate:${upTo(15)} level:${upTo(3)}`,
    line`/encounter set target:${target} condition:${one('shaken', 'frightened', 'panicked', 'normal')}`,
  );
}

export const anyMove = fc.oneof(
  { weight: 8, arbitrary: fighting() },
  line`/encounter add name:${one('Raider', 'wolf', 'Shade')} count:${upTo(4)} hidden:${fc.boolean()} side:${one('enemies', 'wild')}`,
  line`/encounter set target:${one('hidden shade', 'hidden raider', 'raider 1', 'chief')} ${one('hidden:false', 'hidden:true', 'unit:van', 'count:2', 'hp:3')}`,
  one(
    '/encounter remove target:raider 6',
    '/encounter mark target:raider as:standing count:1',
    '/encounter rest time:10m',
    '/encounter end',
    'press New fight',
    'press Allow anyway',
    '/clash',
  ),
  line`/morale target:${one('raider', 'porter')} secret:true`,
);
