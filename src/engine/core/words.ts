// Wording that cards, coaches and tables share.
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

const list = new Intl.ListFormat('en-GB');
export const listed = (items: readonly string[]): string => list.format(items);

/** Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}
