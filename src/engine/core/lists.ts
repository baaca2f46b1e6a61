/** The item at an index that the rules guarantee. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`nothing at place ${index} of ${items.length}`);
  return item;
}

/** Takes the top card, which is a pile's last, from a pile that the rules guarantee is not empty. */
export function takeTop<T>(pile: T[]): T {
  const card = pile.pop();
  if (card === undefined) throw new RangeError('the pile is empty');
  return card;
}

/** What is left after taking out one copy for each entry of `taken`. */
export function without<T>(items: readonly T[], taken: readonly T[]): T[] {
  const left = items.slice();
  for (const item of taken) {
    const index = left.indexOf(item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** A loop, because `Array.from` is many times slower. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index + 1 <= count; index++) numbers.push(index);
  return numbers;
}

/** A new list with one more item. On short lists this is several times faster than a spread or `concat`. */
export function appended<T>(items: readonly T[], item: T): T[] {
  const longer = new Array<T>(items.length + 1);
  for (let index = 0; index < items.length; index++) longer[index] = items[index] as T;
  longer[items.length] = item;
  return longer;
}

export const isOneOf = <T>(items: readonly T[], value: unknown): value is T => items.includes(value as T);

export const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
