import type { Melee } from '../encounter/turn.ts';
import type { Result } from '../rules/result.ts';
import type { Card, View } from './card.ts';
import { meleeCard } from './melee.ts';
import { type ResultStyle, resultCard, resultsSummary } from './results.ts';

export interface Happenings {
  /** What comes before the dice, and after them. */
  before?: Card[];
  after?: Card[];
  melees?: readonly Melee[];
  results: readonly Result[];
  footer: string;
}

export function withFooter(cards: Card[], footer: string): Card[] {
  return cards.map((card, index) => (index === cards.length - 1 ? { ...card, footer } : card));
}

/** What happened, a card for each result, or one for them all where that is too many. */
export function happeningCards(happenings: Happenings, style: ResultStyle): Pick<View, 'cards' | 'summary'> {
  const { before = [], after = [], melees = [], results, footer } = happenings;
  const around = (cards: Card[]) =>
    withFooter([...before, ...melees.map((melee) => meleeCard(melee, style)), ...cards, ...after], footer);
  return {
    cards: around(results.map((result) => resultCard(result, style))),
    summary: results.length > 1 ? () => around([resultsSummary(results, style)]) : undefined,
  };
}
