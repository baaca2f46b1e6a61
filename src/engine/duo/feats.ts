import type { Feat } from '../core/feats.ts';
import type { DuoView } from './types.ts';

export const feats = ({ slain, options }: DuoView): Feat[] => [
  { name: `Most monsters slain, ${options.difficulty}`, value: slain.length, unit: 'count' },
];
