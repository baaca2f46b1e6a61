/** Deeper than any save. */
const MAX_DEPTH = 16;

/** For JSON that stops before its end: the text up to its last whole object in a list, closed off. Otherwise null. */
export function salvage(text: string): string | null {
  let closers = '';
  let sound = { length: 0, closers: '' };
  let quoted = false;
  for (let place = 0; place < text.length; place++) {
    const mark = text[place];
    if (quoted) {
      if (mark === '\\') place += 1;
      quoted = mark !== '"';
    } else if (mark === '"') quoted = true;
    else if (mark === '{' || mark === '[') closers = (mark === '{' ? '}' : ']') + closers;
    else if (mark === '}' || mark === ']') {
      closers = closers.slice(1);
      if (closers === '') return null;
      if (mark === '}' && closers.startsWith(']')) sound = { length: place + 1, closers };
    }
    if (closers.length > MAX_DEPTH) return null;
  }
  return sound.length > 0 ? text.slice(0, sound.length) + sound.closers : '{}';
}
