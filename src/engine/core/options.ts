import { isOneOf, isWhole } from './lists.ts';

/** `'random'` leaves a seat or a list to chance. */
export type OptionSpec =
  | { readonly kind: 'choice'; readonly values: readonly string[]; readonly default: string }
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly default: number }
  | { readonly kind: 'flag'; readonly default: boolean }
  | { readonly kind: 'seat'; readonly default: 'random' }
  | { readonly kind: 'list'; readonly values: readonly (string | null)[]; readonly default: 'random' };

export type OptionSpecs<Options> = { readonly [Name in keyof Options]-?: OptionSpec };

type AnySpecs = OptionSpecs<Record<string, unknown>>;

// `String` throws on an object that has no usable `toString`, which JSON can make.
const asText = (value: unknown): string => (Object(value) === value ? 'an object' : String(value));

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  if (typeof value !== 'string' && !Array.isArray(value)) return asText(value);
  const text = [value].flat().map(asText).join();
  return `"${text.length > 58 ? `${text.slice(0, 57)}…` : text}"`;
}

/** What an option may be, in words. */
export function allowed(spec: OptionSpec, seats: number): string {
  switch (spec.kind) {
    case 'choice':
      return `one of ${spec.values.join(', ')}`;
    case 'number':
      return `a whole number from ${spec.min} to ${spec.max}`;
    case 'flag':
      return 'true or false';
    case 'seat':
      return `random, or a seat from 0 to ${seats - 1}`;
    case 'list':
      return `random, or a list of ${spec.values.map((value) => value ?? 'none').join(', ')}`;
  }
}

function fits(spec: OptionSpec, value: unknown, seats: number): boolean {
  switch (spec.kind) {
    case 'choice':
      return isOneOf(spec.values, value);
    case 'number':
      return isWhole(value, spec.min, spec.max);
    case 'flag':
      return typeof value === 'boolean';
    case 'seat':
      return value === 'random' || isWhole(value, 0, seats - 1);
    case 'list':
      return value === 'random' || (Array.isArray(value) && [...value].every((item) => isOneOf(spec.values, item)));
  }
}

function specNamed(specs: AnySpecs, name: string): OptionSpec {
  const spec = Object.hasOwn(specs, name) ? specs[name] : undefined;
  if (!spec) throw new RangeError(`${quoted(name)} is not an option: there are ${Object.keys(specs).join(', ')}`);
  return spec;
}

/** Every option, with defaults filled in. Throws a `RangeError` that names a bad one. */
export function fillOptions<Options>(specs: OptionSpecs<Options>, given: Partial<Options>, seats: number): Options {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new RangeError(`options must be an object, not ${quoted(given)}`);
  }
  const all: AnySpecs = specs;
  const options: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(all)) options[name] = spec.default;
  for (const [name, value] of Object.entries(given)) {
    const spec = specNamed(all, name);
    if (value === undefined) continue;
    if (!fits(spec, value, seats)) {
      throw new RangeError(`${name} must be ${allowed(spec, seats)}, not ${quoted(value)}`);
    }
    options[name] = value;
  }
  return options as Options;
}

/** A whole number from an address or a flag. Anything else stays text, for `setup` to refuse by name. */
export const readNumber = (text: string): number | string => (/^\d{1,15}$/.test(text) ? Number(text) : text);

function readOption(spec: OptionSpec, text: string): unknown {
  switch (spec.kind) {
    case 'choice':
      return text;
    case 'number':
    case 'seat':
      return readNumber(text);
    case 'flag':
      return text === 'true' || text === 'false' ? text === 'true' : text;
    case 'list':
      return text === 'random' ? text : text.split(',').map((item) => (item.trim() === 'none' ? null : item.trim()));
  }
}

/** One option as `readOptions` reads it. */
export const writeOption = (value: unknown): string =>
  [value]
    .flat()
    .map((item) => item ?? 'none')
    .join();

/** Options as addresses and flags write them: a list is comma-separated, and null is `none`. */
export function readOptions(specs: AnySpecs, texts: Iterable<readonly [string, string]>): Record<string, unknown> {
  return Object.fromEntries([...texts].map(([name, text]) => [name, readOption(specNamed(specs, name), text)]));
}
