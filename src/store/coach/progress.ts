// What each review found, kept apart from its match so that it outlives a deletion.
import * as v from 'valibot';
import { onDevice } from '../web-storage.ts';

const MarkSchema = v.object({
  match: v.string(),
  seat: v.number(),
  game: v.string(),
  name: v.string(),
  playedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** The mean chance of winning lost in a decision, from 0 to 1. */
  lost: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});

type Mark = v.InferOutput<typeof MarkSchema>;

const marksIn = (data: unknown): Mark[] => (Array.isArray(data) ? data.filter((mark) => v.is(MarkSchema, mark)) : []);

/** Oldest first. */
export const storedProgress = (): Mark[] => marksIn(onDevice.read('progress'));

/** Adds whatever in `marks` is sound. A second review of a seat replaces the first. */
export function addProgress(marks: unknown): void {
  const all = new Map([...storedProgress(), ...marksIn(marks)].map((mark) => [`${mark.match}/${mark.seat}`, mark]));
  onDevice.write(
    'progress',
    [...all.values()].sort((a, b) => a.playedAt - b.playedAt),
  );
}
