// Judges what a file or link holds, and changes nothing.
import { loadGame } from '../catalogue.ts';
import { BrokenMove, replay, summarise } from '../match/match.ts';
import { isNewer, NEWER_RELEASE, readSave, type Save, type Summary } from '../saves/format.ts';
import { LIMITS, overLimit } from '../saves/limits.ts';
import { salvage } from './salvage.ts';
import { textOf } from './text.ts';

export interface Checked {
  readonly save: Save;
  readonly summary: Summary;
}

export interface Finding {
  /** Whole matches, and the sound beginnings of the others. */
  readonly matches: readonly Checked[];
  /** With any of these, nothing is imported until the player asks. */
  readonly problems: readonly string[];
  /** What else a backup holds, unchecked. */
  readonly extras?: { readonly settings: unknown; readonly progress: unknown };
}

export const CUT_SHORT = 'It is cut short: its end is missing.';
const NOT_OURS = 'It is not a Dungeon Table save.';
const BREATH_MS = 40;

export const refused = (error: unknown): Finding => ({
  matches: [],
  problems: [error instanceof Error ? error.message : String(error)],
});

export async function examineSave(data: unknown): Promise<Finding> {
  try {
    const save = readSave(data);
    const bots = await loadGame(save.game);
    const checked = (sound: Save): Checked[] => [
      { save: sound, summary: summarise(replay(bots, sound, { watched: true })) },
    ];
    try {
      return { matches: checked(save), problems: [] };
    } catch (error) {
      if (error instanceof RangeError) throw new Error(`Its setup is damaged: ${error.message}.`);
      if (!(error instanceof BrokenMove) || error.sound === 0) throw error;
      const switches = save.switches.filter(({ at }) => at <= error.sound);
      const matches = checked({ ...save, switches, actions: save.actions.slice(0, error.sound) });
      return { matches, problems: [error.message] };
    }
  } catch (error) {
    return refused(error);
  }
}

async function examineBackup(saves: readonly unknown[], extras: Finding['extras']): Promise<Finding> {
  if (saves.length > LIMITS.matches) return refused(overLimit('It', LIMITS.matches, 'matches'));
  const finding = { matches: [] as Checked[], problems: [] as string[], extras };
  let breathed = Date.now();
  for (const [place, save] of saves.entries()) {
    const { matches, problems } = await examineSave(save);
    finding.matches.push(...matches);
    finding.problems.push(...problems.map((problem) => `Match ${place + 1}: ${problem}`));
    if (Date.now() - breathed < BREATH_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    breathed = Date.now();
  }
  return finding;
}

function examineData(data: unknown): Promise<Finding> | Finding {
  const { format, matches, settings, progress, game, actions } = (data ?? {}) as Record<string, unknown>;
  const ours = (format !== undefined && Array.isArray(matches)) || [format, game, actions].filter(Boolean).length > 1;
  if (!ours) return refused(NOT_OURS);
  if (isNewer(data)) return refused(NEWER_RELEASE);
  return Array.isArray(matches) ? examineBackup(matches, { settings, progress }) : examineSave(data);
}

function parsed(text: string): { data: unknown } | null {
  try {
    return { data: JSON.parse(text) };
  } catch {
    return null;
  }
}

export async function examineText(given: string): Promise<Finding> {
  const text = given.trim();
  if (text === '') return refused('It is empty.');
  const whole = parsed(text);
  if (whole) return examineData(whole.data);
  if (!text.startsWith('{') || !/"(format|actions|matches)"/.test(text)) return refused(NOT_OURS);
  const beginning = parsed(salvage(text) ?? '');
  if (!beginning) return refused('It is damaged: its text is no longer valid JSON.');
  if (isNewer(beginning.data)) return refused(NEWER_RELEASE);
  return { ...(await examineData(beginning.data)), problems: [CUT_SHORT] };
}

export async function examineFile(file: Blob): Promise<Finding> {
  if (file.size > LIMITS.fileBytes) return refused(overLimit('The file', LIMITS.fileBytes / 1e6, 'MB'));
  return file.arrayBuffer().then((buffer) => examineText(textOf(new Uint8Array(buffer))), refused);
}
