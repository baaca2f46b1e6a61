import type { GameId } from '../engine/core/contract.ts';
import { quoted } from '../engine/core/options.ts';
import { isGameId } from './catalogue.ts';

export type Address =
  | { page: 'home' }
  | { page: 'settings' | 'credits' | 'timer' }
  | { page: 'new' | 'rules'; game: GameId }
  | { page: 'start'; game: GameId; query: string }
  | { page: 'play'; match: string }
  | { page: 'unknown'; problem: string };

/** Reads what follows the `#`. */
export function readAddress(hash: string): Address {
  const [, path = '', query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const [page = '', subject, ...more] = path.split('/');
  if (path === '') return { page: 'home' };
  if (subject === undefined && (page === 'settings' || page === 'credits' || page === 'timer')) return { page };
  if (subject && more.length === 0) {
    if (page === 'play') return { page, match: subject };
    if (page === 'new' || page === 'rules' || page === 'start') {
      if (!isGameId(subject)) return { page: 'unknown', problem: `There is no game called ${quoted(subject)}.` };
      return page === 'start' ? { page, game: subject, query } : { page, game: subject };
    }
  }
  return { page: 'unknown', problem: `There is no page at ${quoted(`#/${path}`)}.` };
}
