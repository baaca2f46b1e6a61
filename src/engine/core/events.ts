import type { AnyEvent, Seat, Viewer } from './contract.ts';

/** A card went from one place to another. `card` is null when it went face down. */
export interface Moved<Card extends string = string, Place extends string = string> {
  readonly type: 'moved';
  readonly card: Card | null;
  readonly from: Place;
  readonly to: Place;
  readonly seat: Seat | null;
  readonly secret?: { readonly seats: readonly Seat[]; readonly card: Card };
}

/** A round, door or fight begins. */
export interface Chapter<Kind extends string = string> {
  readonly type: 'chapter';
  readonly kind: Kind;
  readonly number: number;
}

export const isChapter = (event: AnyEvent): event is Chapter => event.type === 'chapter';

/** The event without its private part, unless the viewer is in on it. */
export function seenBy<Event extends AnyEvent>(event: Event, viewer: Viewer): Event {
  if (!event.secret || viewer === 'all' || (viewer !== null && event.secret.seats.includes(viewer))) return event;
  const { secret: _, ...open } = event;
  return open as Event;
}
