/** Something in a finished match that a later one can beat. */
export interface Feat {
  readonly name: string;
  readonly value: number;
  /** A count is better the higher it is, and the others the lower. */
  readonly unit: 'count' | 'ms' | 'rounds';
}
