// A lesson is a real match whose moves are known beforehand. While it keeps to them, the bots do too.
import type { AnyAction } from '../../engine/core/contract.ts';
import { playersAt, type Save } from '../saves/format.ts';
import type { Drive, Host } from './driver.ts';

export type Script = readonly AnyAction[];

export const OFF_SCRIPT = 'The lesson has another move in mind. Skip the lesson to play freely.';

/** Slower than a bot, so that a learner can follow. */
const REPLY_MS = 1100;

/** The order of a list does not matter, nor an empty one, nor whether the table made the move unasked. */
const gist = (action: AnyAction): string =>
  Object.entries(action)
    .map(([key, value]) => [key, Array.isArray(value) ? value.toSorted().join() : String(value)])
    .filter(([key, value]) => key !== 'unasked' && value !== '')
    .sort()
    .join(';');

export const isSameMove = (one: AnyAction, other: AnyAction | undefined): boolean =>
  !!other && gist(one) === gist(other);

/** The move that is due, or nothing once the script has ended or been left. */
export const cueOf = (script: Script, { actions }: Save): AnyAction | undefined =>
  actions.length < script.length && actions.every((action, at) => isSameMove(action, script[at]))
    ? script[actions.length]
    : undefined;

/** Makes the move that is due, unless it is a human's. */
export function driveScript({ match, factor, submit }: Host, cue: AnyAction): Drive {
  const scripted = playersAt(match().save)[cue.seat ?? 0]?.control !== 'human';
  const timer = scripted ? setTimeout(() => submit(cue), factor() * REPLY_MS) : undefined;
  return { hurry() {}, stop: () => clearTimeout(timer) };
}
