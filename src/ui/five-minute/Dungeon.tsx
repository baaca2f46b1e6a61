import './dungeon.css';
import './phone.css';
import { memo, type ReactNode, useDeferredValue, useLayoutEffect, useRef } from 'react';
import PauseButton from '~icons/game-icons/pause-button';
import { at } from '../../engine/core/lists.ts';
import { dungeonCard } from '../../engine/five-minute/dungeon-cards.ts';
import { heroCard } from '../../engine/five-minute/hero-cards.ts';
import { isSupport } from '../../engine/five-minute/paying.ts';
import type { FiveMinuteAction, FiveMinuteEvent, FiveMinuteView } from '../../engine/five-minute/types.ts';
import type { Frame } from '../../store/match/frames.ts';
import { useClock } from '../../store/match/real-time.ts';
import { pause } from '../../store/match/store.ts';
import { Ribbon } from '../kit/Ribbon.tsx';
import { useSeats } from '../kit/Seats.tsx';
import { vars } from '../kit/style.ts';
import { type Seating, useSeating } from '../kit/useSeating.ts';
import { listed, minutes } from '../kit/words.ts';
import { BotSeat } from './BotSeat.tsx';
import { Clock } from './Clock.tsx';
import { Door } from './Door.tsx';
import type { Aimed } from './draft.ts';
import { inWords } from './Emblem.tsx';
import { HumanSeat } from './HumanSeat.tsx';
import { Latest } from './log.tsx';
import { Progress } from './Progress.tsx';
import { placesOf, useRoomToSitRound } from './seating.ts';

export type FiveMinuteFrame = Frame<FiveMinuteView, FiveMinuteAction, FiveMinuteEvent>;

/** Nobody reads a new door this fast, so a press this soon was meant for the one that somebody else has just beaten. */
const TOO_SOON_MS = 250;

function useAim({ events }: FiveMinuteFrame): (action: Aimed) => Aimed {
  const fallen = useRef<{ card: string; seat: number; time: number }>(undefined);
  useLayoutEffect(() => {
    const beaten = events.find((event) => event.type === 'beaten');
    if (beaten && events.some(({ type }) => type === 'turned')) fallen.current = { ...beaten, time: performance.now() };
  }, [events]);
  return (action) => {
    const door = fallen.current;
    const late = door && door.seat !== action.seat && performance.now() - door.time < TOO_SOON_MS;
    return late ? { ...action, target: door.card } : action;
  };
}

function request(view: FiveMinuteView): string {
  if (view.phase === 'event') return 'An event! Accept it, or stop it with Cancel or the Grenade.';
  if (view.phase === 'discard') return 'Choose your discards, then confirm.';
  if (view.facing.length > 1) return 'Ambush! Beat both cards.';
  const { id, owed, wilds } = at(view.facing, 0);
  const { type } = dungeonCard(id);
  const price = wilds > 0 ? `any ${owed.length - wilds} of the symbols left` : listed(inWords(owed));
  return type.endsWith('boss') ? `Pay ${price}.` : `Pay ${price}, or beat the ${type} outright.`;
}

export const MatchClock = memo(function MatchClock({ seconds, frozen }: { seconds: number; frozen: boolean }) {
  const { stopwatch, limitMs, pause: paused } = useClock();
  const button = !paused && (
    <button type="button" className="button" onClick={pause}>
      <PauseButton /> <span>Pause</span>
    </button>
  );
  if (seconds === 0) {
    return (
      <div className="clock panel">
        <span className="title">No clock</span>
        {button}
      </div>
    );
  }
  const stopped = paused ? 'paused' : frozen ? 'frozen' : undefined;
  return (
    <Clock stopwatch={stopwatch} limitMs={limitMs} seconds={seconds} stopped={stopped}>
      {button}
    </Clock>
  );
});

/** What the clock showed at this move of a replay. */
function PastClock({ view: { msLeft, frozen } }: { view: FiveMinuteView }) {
  return (
    <div className="clock panel" data-stopped={frozen && msLeft !== null ? 'frozen' : undefined}>
      {msLeft === null ? (
        <span className="title">No clock</span>
      ) : (
        <b role="timer">{minutes(Math.ceil(msLeft / 1000))}</b>
      )}
    </div>
  );
}

function Place({ place, children }: { place: string; children: ReactNode }) {
  return (
    <div className="place" data-place={place} style={vars({ place })}>
      <div>{children}</div>
    </div>
  );
}

const Bots = memo(function Bots({ frame: { view, events }, seating }: { frame: FiveMinuteFrame; seating: Seating }) {
  const { players, isHuman } = useSeats();
  const deed = events.find(({ type }) => type === 'played' || type === 'tossed' || type === 'ability');
  return (
    <div className="bots">
      {[...placesOf(players, seating).entries()]
        .filter(([seat]) => !isHuman(seat))
        .map(([seat, place]) => (
          <Place key={seat} place={place}>
            <BotSeat view={view} seat={seat} deed={deed} />
          </Place>
        ))}
    </div>
  );
});

/** The table while the clock runs. */
export function Dungeon({ frame }: { frame: FiveMinuteFrame }) {
  const { view, asks } = frame;
  const { players, isHuman, replaying } = useSeats();
  const usual = useSeating(players);
  const seating = useRoomToSitRound() && !replaying ? usual : 'side-by-side';
  const humans = [...players.keys()].filter(isHuman);
  // A press shows in the hands and on the door first. What nobody presses follows a moment later.
  const later = useDeferredValue(frame);
  const places = placesOf(players, seating);
  const aim = useAim(frame);
  const asked = asks.filter(({ seat }) => isHuman(seat));
  const leading = asked.find(({ next }) => next.type === 'play' && !isSupport(heroCard(next.card))) ?? asked[0];

  return (
    <div
      className="five-minute"
      data-seating={seating}
      data-seats={players.length}
      data-humans={humans.length}
      data-frozen={view.frozen && view.msLeft !== null}
    >
      <Ribbon who="Everyone">{request(view)}</Ribbon>
      <Progress number={view.boss} seats={players.length} behind={later.view.behind.length} />
      <div className="centre">
        <div>
          {replaying ? <PastClock view={view} /> : <MatchClock seconds={view.options.seconds} frozen={view.frozen} />}
          <div className="doors">
            {view.facing.map((facing) => (
              <Door key={facing.id} facing={facing} />
            ))}
          </div>
          <Latest log={later.log} />
        </div>
      </div>
      <div className="humans">
        {humans.map((seat) => (
          <Place key={seat} place={at(places, seat)}>
            <HumanSeat
              view={view}
              seat={seat}
              open={asks.find((ask) => ask.seat === seat)?.open ?? []}
              next={leading?.seat === seat ? leading.next : undefined}
              aim={aim}
            />
          </Place>
        ))}
      </div>
      <Bots frame={later} seating={seating} />
    </div>
  );
}
