/** Keeps the screen on, where the browser can, until the returned function is called. */
export function stayAwake(): () => void {
  // Plain HTTP has no wake lock, and a low battery may refuse one. Play does not depend on it.
  const lock = navigator.wakeLock?.request('screen').catch(() => null);
  return () => lock?.then((held) => held?.release());
}
