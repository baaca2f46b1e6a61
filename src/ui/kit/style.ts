import type { CSSProperties } from 'react';

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');

/** Custom properties for `style`, which React's types leave out. */
export const vars = (values: Record<string, string | number>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
