const waiting = new Set<() => void>();

function runWaiting(): void {
  const due = [...waiting];
  waiting.clear();
  for (const run of due) run();
}

/** Runs once the next frame is on its way to the screen. A bare timer often comes first. Returns a way to cancel. */
export function afterPaint(run: () => void): () => void {
  if (waiting.size === 0) requestAnimationFrame(() => setTimeout(runWaiting));
  waiting.add(run);
  return () => waiting.delete(run);
}
