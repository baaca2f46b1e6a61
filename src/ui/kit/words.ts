export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A player's text inside a plain string, fenced so that right-to-left writing cannot reorder what is round it. */
export const fenced = (text: string): string => (/^[\x20-\x7e]*$/.test(text) ? text : `\u2068${text}\u2069`);

export const minutes = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
