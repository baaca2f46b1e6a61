import { useEffect, useRef } from 'react';
import { useSeats } from './Seats.tsx';

let rescuing = false;

/** The focus is being moved for the player, who has not asked to read about its new place. */
export const isRescuing = (): boolean => rescuing;

/** When the control in focus has left the table or can no longer be played, moves the focus to the way on. */
export function useFocusRescue(): void {
  const { replaying } = useSeats();
  const wasPlayable = useRef<Element | null>(null);
  // Read while rendering, because afterwards the control has already lost its mark.
  if (document.activeElement?.hasAttribute('data-play')) wasPlayable.current = document.activeElement;

  useEffect(() => {
    const focused = document.activeElement;
    const spent = focused === wasPlayable.current && !focused?.hasAttribute('data-play');
    if (replaying || (focused !== document.body && !spent)) return;
    // Against the clock each seat has keys of its own, and a wandering focus ring would only distract.
    const next = document.querySelector<HTMLElement>('[data-play="next"]:not([data-hurried]), [data-outcome]');
    if (!next) return;
    wasPlayable.current = null;
    rescuing = true;
    next.focus({ preventScroll: true });
    rescuing = false;
  });
}
