import type { GameId } from '../engine/core/contract.ts';
import { isOneOf } from '../engine/core/lists.ts';
import { quoted } from '../engine/core/options.ts';
import { isGameId } from './catalogue.ts';

const PLAIN_PAGES = ['settings', 'credits', 'timer', 'matches', 'records'] as const;
const GAME_PAGES = ['new', 'rules', 'daily', 'learn'] as const;
const MATCH_PAGES = ['play', 'replay', 'review'] as const;

export type Address =
  | { page: 'home' }
  | { page: (typeof PLAIN_PAGES)[number] }
  | { page: (typeof GAME_PAGES)[number]; game: GameId }
  | { page: 'start'; game: GameId; query: string }
  | { page: (typeof MATCH_PAGES)[number]; match: string }
  | { page: 'open'; packed: string }
  | { page: 'unknown'; problem: string };

/** Undoes what chat and mail programs do to a link. Nothing that we write holds a space, a `%` or any of these marks. */
function tidied(link: string): string {
  const decoded = link
    .replace(/%(?:25){0,3}([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/%E2%80%[\da-f]{2}|%C2%A[0D]|[\s<>\u00ad\u200b-\u200f]/gi, '')
    .replaceAll('&amp;', '&');
  let end = decoded.length;
  while (end > 0 && '.,;:!)]"\'’”*'.includes(decoded.charAt(end - 1))) end -= 1;
  return decoded.slice(0, end);
}

/** The address in some pasted text, or null if it has none of ours. */
export function hashIn(text: string): string | null {
  // Words may follow a deal, but a packed match knows its own end and may have been wrapped.
  const words = text.slice(Math.max(0, text.search(/(#|%(25)*23)/))).split(/\s/);
  const deal = /^#\/(start|daily)\/.*/.exec(tidied(words[0] ?? ''));
  return deal?.[0] ?? /#\/(open|start|daily)\/.*/.exec(tidied(text))?.[0] ?? null;
}

/** Reads what follows the `#`. */
export function readAddress(hash: string): Address {
  const [path = '', ...queries] = tidied(hash)
    .replace(/^#?\/?/, '')
    .split('?');
  const [page = '', subject, ...more] = path.replace(/\/$/, '').split('/');
  if (path === '') return { page: 'home' };
  if (page === 'open') return { page, packed: subject ?? '' };
  if (subject === undefined && isOneOf(PLAIN_PAGES, page)) return { page };
  if (subject && more.length === 0) {
    if (isOneOf(MATCH_PAGES, page)) return { page, match: subject };
    if (page === 'start' || isOneOf(GAME_PAGES, page)) {
      if (!isGameId(subject)) return { page: 'unknown', problem: `There is no game called ${quoted(subject)}.` };
      return page === 'start' ? { page, game: subject, query: queries.join('?') } : { page, game: subject };
    }
  }
  return { page: 'unknown', problem: `There is no page at ${quoted(`#/${path}`)}.` };
}
