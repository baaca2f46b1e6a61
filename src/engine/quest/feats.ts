import type { Seat } from '../core/contract.ts';
import type { Feat } from '../core/feats.ts';
import type { QuestView } from './types.ts';

export const feats = ({ outcome, options, round }: QuestView, seat: Seat): Feat[] =>
  outcome?.winners.includes(seat) ? [{ name: `Quickest ${options.length} win`, value: round, unit: 'rounds' }] : [];
