import * as v from 'valibot';
import { writeOption } from '../../engine/core/options.ts';
import { storedProgress } from '../coach/progress.ts';
import { FORMAT, type Save, SaveSchema } from '../saves/format.ts';
import { listMatches, rawSave } from '../saves/library.ts';
import { storedSettings } from '../settings.ts';
import { asciiJson } from './text.ts';

export interface Export {
  readonly name: string;
  readonly text: string;
}

function localDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** An action to a line: mail programs break long lines, and a file that is cut short loses only its last moves. */
const lined = (value: unknown): string => asciiJson(value).replaceAll('},{"', '},\n{"');

/** A file's name holds nothing that a player wrote. */
export async function exportMatch(id: string): Promise<Export> {
  const raw = await rawSave(id);
  const about = v.is(SaveSchema, raw) ? `${raw.game}-${localDate(raw.startedAt)}-${raw.id.slice(0, 6)}` : 'damaged';
  return { name: `dungeon-table-${about}.json`, text: `${lined(raw)}\n` };
}

export async function exportEverything(): Promise<Export> {
  const { matches, damaged } = await listMatches();
  const saves: unknown[] = [];
  for (const id of [...matches.map((match) => match.id), ...damaged]) saves.push(await rawSave(id));
  const text = `${lined({ format: FORMAT, settings: storedSettings(), progress: storedProgress(), matches: saves })}\n`;
  return { name: `dungeon-table-backup-${localDate(Date.now())}.json`, text };
}

/** An address that deals the same cards to the same seats, with no moves and no names. */
export function dealHash({ game, players, seed, rules, options }: Save): string {
  const fields = { seats: players.map(({ control }) => control), seed, rules, ...options };
  const query = Object.entries(fields).map(([name, value]) => `${name}=${writeOption(value)}`);
  return `#/start/${game}?${query.join('&')}`;
}
