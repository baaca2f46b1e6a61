// `getRandomValues` works over plain HTTP too, where `randomUUID` does not.
export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
