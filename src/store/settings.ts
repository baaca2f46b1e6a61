import * as v from 'valibot';
import { create } from 'zustand';
import type { GameId } from '../engine/core/contract.ts';
import { isOneOf } from '../engine/core/lists.ts';
import { CONTROLS, type Player } from './players.ts';
import { inTab, onDevice } from './web-storage.ts';

export const PACES = ['slow', 'normal', 'fast'] as const;
export const TAB_PACES = [...PACES, 'instant'] as const;
export type Pace = (typeof TAB_PACES)[number];

/** What every wait and animation is multiplied by. */
export const PACE_FACTOR: Record<Pace, number> = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const LastSetup = v.object({ controls: v.array(v.picklist(CONTROLS)), options: v.record(v.string(), v.unknown()) });

// Each field falls back alone, so that one damaged setting does not cost the others.
const SettingsSchema = v.object({
  pace: v.fallback(v.picklist(PACES), 'normal'),
  fromMemory: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.5),
  shortcuts: v.fallback(v.boolean(), true),
  /** Whether the coach's odds are on show. */
  odds: v.fallback(v.boolean(), false),
  markHelpful: v.fallback(v.boolean(), true),
  /** Which of the others' fights a lone human is asked about in Quest. */
  interfere: v.fallback(v.picklist(['all', 'near']), 'all'),
  /** Whether a card window shared by several humans closes by itself. */
  countdown: v.fallback(v.boolean(), false),
  /** Null leaves it to the device: round the table where several humans share a touch screen. */
  seating: v.fallback(v.nullable(v.picklist(['side-by-side', 'round'])), null),
  /** Each cluster's key codes, once any has been changed, and what this keyboard prints on the keys seen so far. */
  keys: v.fallback(v.array(v.array(v.string())), []),
  keyLabels: v.fallback(v.record(v.string(), v.string()), {}),
  /** The humans' names, most recently seated first. They serve every game. */
  names: v.fallback(v.array(v.string()), []),
  /** For each game, the last daily deal that was begun here. */
  dailies: v.fallback(v.record(v.string(), v.object({ seed: v.number(), match: v.string() })), {}),
  setups: v.fallback(v.record(v.string(), LastSetup), {}),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

function stored(): Settings {
  const result = v.safeParse(SettingsSchema, onDevice.read('settings'));
  return result.success ? result.output : v.parse(SettingsSchema, {});
}

const storedTabPace = inTab.read('pace');

export const useSettings = create<Settings & { tabPace: Pace | null; company: readonly Player[] | null }>(() => ({
  ...stored(),
  tabPace: isOneOf(TAB_PACES, storedTabPace) ? storedTabPace : null,
  company: null,
}));

export function changeSettings(change: Partial<Settings>): void {
  // Built on what is stored, so that a change made in another tab is not overwritten.
  onDevice.write('settings', { ...stored(), ...change });
  useSettings.setState(change);
}

export const storedSettings = (): unknown => onDevice.read('settings');

/** Takes the settings of a backup, on a device that has none of its own. */
export function adoptSettings(settings: unknown): void {
  const result = v.safeParse(SettingsSchema, settings);
  if (result.success && storedSettings() === null) changeSettings(result.output);
}

/** A pace for this tab alone, reloads included; null goes back to the setting. */
export function setTabPace(tabPace: Pace | null): void {
  inTab.write('pace', tabPace);
  useSettings.setState({ tabPace });
}

export const paceOf = (settings: { pace: Pace; tabPace: Pace | null }): Pace => settings.tabPace ?? settings.pace;

/** The players whom the next setup screen seats, whatever its game. */
export const keepCompany = (company: readonly Player[] | null): void => useSettings.setState({ company });

const MAX_REMEMBERED_NAMES = 12;

export function rememberNames(players: readonly Player[]): void {
  const typed = players.flatMap(({ name, control }) => (control === 'human' && name.trim() ? [name.trim()] : []));
  changeSettings({ names: [...new Set([...typed, ...useSettings.getState().names])].slice(0, MAX_REMEMBERED_NAMES) });
}

export function rememberSetup(game: GameId, players: readonly Player[], options: Record<string, unknown>): void {
  const controls = players.map(({ control }) => control);
  changeSettings({ setups: { ...stored().setups, ...useSettings.getState().setups, [game]: { controls, options } } });
}
