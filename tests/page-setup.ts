import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// What jsdom lacks.
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};
Element.prototype.setPointerCapture = () => {};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
  this.dispatchEvent(new Event('close'));
};

// There is no worker here, so the same bots think on this thread.
vi.mock('../src/store/match/think.ts', async () => {
  const { decide } = await import('../src/bots/index.ts');
  return { think: vi.fn(async (game, question) => decide({ game, ...question })) };
});

vi.mock('../src/store/coach/hire.ts', async () => {
  const { coachService } = await import('../src/store/coach/service.ts');
  return { hireCoach: () => ({ ...coachService, dismiss() {} }) };
});

// Nothing is painted here, so what waits for a paint runs at once.
vi.mock('../src/ui/kit/after-paint.ts', () => ({
  afterPaint(run) {
    run();
    return () => {};
  },
}));

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
});
