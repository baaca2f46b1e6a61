import './curtain.css';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import SightDisabled from '~icons/game-icons/sight-disabled';
import type { Seat } from '../../engine/core/contract.ts';
import { closeCurtain, openCurtain } from '../../store/match/store.ts';
import { seatColour } from './Avatar.tsx';
import { Control } from './Control.tsx';
import { Name, useSeats } from './Seats.tsx';
import { vars } from './style.ts';

const isHoldKey = ({ key }: KeyboardEvent): boolean => key === ' ' || key === 'Enter';

/**
 * One seat's secrets on a shared screen. Pass them as children only while that seat is peeking, so that they are not in
 * the DOM otherwise.
 */
export function Curtain({ seat, children }: { seat: Seat; children: ReactNode }) {
  const { nameOf } = useSeats();
  const open = Boolean(children);
  const held = useRef(false);
  const hold = (): void => {
    held.current = true;
    openCurtain(seat);
  };
  const release = (): void => {
    if (held.current) closeCurtain();
    held.current = false;
  };

  return (
    <section
      className="curtain"
      aria-label={`Secrets of ${nameOf(seat)}`}
      data-open={open}
      style={vars({ tint: seatColour(seat) })}
    >
      <div className="secrets" aria-live="polite">
        {children}
      </div>
      <button
        type="button"
        className="drape"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          hold();
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={(event) => isHoldKey(event) && !event.repeat && hold()}
        onKeyUp={(event) => isHoldKey(event) && release()}
        onBlur={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        <SightDisabled />
        <span>Only for</span> <Name seat={seat} />
        <small>Hold to look</small>
      </button>
      <Control className="toggle" play aria-expanded={open} onPress={() => (open ? closeCurtain() : openCurtain(seat))}>
        {open ? 'Hide' : 'Show'}
      </Control>
    </section>
  );
}
