import * as v from 'valibot';
import type { AnyAction, GameId } from '../../engine/core/contract.ts';
import { isGameId } from '../catalogue.ts';
import { CONTROLS, type Player, PlayerSchema } from '../players.ts';

export const FORMAT = 1;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Game = v.custom<GameId>((id) => typeof id === 'string' && isGameId(id));
// The rules judge the rest of an action when the save is replayed.
const Action = v.custom<AnyAction>((action) => typeof (action as AnyAction | null)?.type === 'string');

export const SaveSchema = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  revision: Count,
  startedAt: Count,
  updatedAt: Count,
  origin: v.picklist(['match', 'daily', 'practice', 'lesson']),
  game: Game,
  rules: Count,
  seed: Count,
  options: v.record(v.string(), v.unknown()),
  /** As the match began. */
  players: v.array(PlayerSchema),
  /** `at` is the number of actions played before the seat changed hands. */
  switches: v.array(v.object({ at: Count, seat: Count, control: v.picklist(CONTROLS) })),
  assisted: v.boolean(),
  actions: v.array(Action),
});

export type Save = v.InferOutput<typeof SaveSchema>;

/** What the home screen needs to draw a match without loading its game. */
export const SummarySchema = v.object({
  id: v.string(),
  game: Game,
  updatedAt: Count,
  players: v.array(PlayerSchema),
  chapter: v.nullable(v.object({ kind: v.string(), number: Count })),
  /** Nobody, once the match is over. */
  waitingOn: v.array(Count),
});

export type Summary = v.InferOutput<typeof SummarySchema>;

/** Throws an error that says what is wrong with it. */
export function readSave(data: unknown): Save {
  const result = v.safeParse(SaveSchema, data);
  if (result.success) return result.output;
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), data)) {
    throw new Error('It was saved by a newer release of Dungeon Table.');
  }
  throw new Error(`Its save is damaged at "${v.getDotPath(result.issues[0]) ?? 'the start'}".`);
}

/** Who controlled each seat once `at` actions had been played; by default, now. */
export function playersAt(save: Save, at = save.actions.length): Player[] {
  return save.players.map((player, seat) => ({
    name: player.name,
    control: save.switches.findLast((change) => change.seat === seat && change.at <= at)?.control ?? player.control,
  }));
}
