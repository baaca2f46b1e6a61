import { type PointerEvent, useEffect, useRef } from 'react';

const LONG_PRESS_MS = 350;

/**
 * Runs `begin` once a press has lasted, and the function that it returns on release. A press that `begin` took up is
 * not also a click: ask `tookPress` before acting on one.
 */
export function useLongPress(begin: (element: HTMLElement, pointer: string) => (() => void) | undefined) {
  const took = useRef(false);
  const release = useRef<() => void>(undefined);
  useEffect(() => () => release.current?.(), []);

  function onPointerDown({ currentTarget, pointerType, button }: PointerEvent<HTMLElement>): void {
    release.current?.();
    took.current = false;
    if (button !== 0) return;
    let end: (() => void) | undefined;
    const timer = setTimeout(() => {
      end = begin(currentTarget, pointerType);
      took.current = end !== undefined;
    }, LONG_PRESS_MS);
    const stop = (): void => {
      release.current = undefined;
      clearTimeout(timer);
      for (const type of ['pointerup', 'pointercancel']) window.removeEventListener(type, stop);
      end?.();
    };
    release.current = stop;
    for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, stop);
  }

  /** `detail` is a click's count, which is 0 from a key. */
  const tookPress = (detail: number): boolean => detail > 0 && took.current;

  return { onPointerDown, tookPress };
}
