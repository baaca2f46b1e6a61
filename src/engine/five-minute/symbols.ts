export const SYMBOL_NAMES = { S: 'Sword', H: 'Shield', A: 'Arrow', R: 'Scroll', J: 'Jump' } as const;

export type Sign = keyof typeof SYMBOL_NAMES;
export const SIGNS = Object.keys(SYMBOL_NAMES) as readonly Sign[];

/** Symbols as cards print them: `'SSH'` is two swords and a shield. */
export const signs = (letters: string): readonly Sign[] => [...letters] as Sign[];
