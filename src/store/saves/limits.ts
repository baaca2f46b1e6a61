/** Far above real use: a long match has about 2,000 actions, and its file 100 kB. */
export const LIMITS = {
  fileBytes: 100_000_000,
  linkLength: 1_000_000,
  unpackedBytes: 10_000_000,
  matches: 20_000,
  actions: 100_000,
  nameLength: 100,
} as const;

export const overLimit = (what: string, limit: number, unit: string): Error =>
  new Error(`${what} is over the limit of ${limit.toLocaleString('en')} ${unit}.`);
