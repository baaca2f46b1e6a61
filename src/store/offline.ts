// The page's side of offline play: the service worker, its updates, and installing as an app.
import { create } from 'zustand';
import { flush, useKeeper } from './saves/keeper.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const useOffline = create<{
  /** Every file of the site is on this device. */
  ready: boolean;
  /** A newer build is on this device. `unsaved`: it was refused, since a reload would lose moves. */
  update: 'offered' | 'unsaved' | null;
  installPrompt: InstallPrompt | null;
}>(() => ({ ready: false, update: null, installPrompt: null }));

let registration: ServiceWorkerRegistration | undefined;

const offerUpdate = (): void => useOffline.setState(({ update }) => ({ update: update ?? 'offered' }));

/** Plain HTTP has none, and a browser that blocks storage may throw. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const found = await workers.register('./sw.js');
  registration = found;
  const look = (): void => {
    if (found.active?.state === 'activated') useOffline.setState({ ready: true });
    if (found.active && found.waiting) offerUpdate();
  };
  const watch = (): void => {
    for (const worker of [found.installing, found.waiting, found.active]) worker?.addEventListener('statechange', look);
    look();
  };
  found.addEventListener('updatefound', watch);
  watch();
  // The browser looks for updates only when a page loads, and an installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) found.update().catch(() => {});
  });
}

/** Call once, as the page starts. Nothing is fetched until the first screen is painted. */
export function prepareOffline(): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    useOffline.setState({ installPrompt: event as InstallPrompt });
  });
  window.addEventListener('appinstalled', () => useOffline.setState({ installPrompt: null }));

  const workers = serviceWorkers();
  if (!workers) return;
  let controller = workers.controller;
  controller?.postMessage('tidy');
  workers.addEventListener('controllerchange', () => {
    // Another tab took the update. This one plays on with its own build until it is told otherwise.
    if (controller) offerUpdate();
    controller = workers.controller;
  });
  // Without a service worker the site still works online, and the home screen promises no more.
  const start = (): unknown => setTimeout(() => register(workers).catch(() => {}));
  window.addEventListener('load', () => requestAnimationFrame(start), { once: true });
}

const takeOver = (worker: ServiceWorker): Promise<void> =>
  new Promise((resolve) => {
    worker.addEventListener('statechange', () => worker.state !== 'activating' && resolve());
    worker.postMessage('take-over');
  });

/** Reloads this tab, and no other, into the newer build. */
export async function acceptUpdate(): Promise<void> {
  const { hash } = window.location;
  if (registration?.waiting) await takeOver(registration.waiting);
  await flush();
  // The player may have opened a match meanwhile.
  if (window.location.hash !== hash) return;
  if (useKeeper.getState().trouble) useOffline.setState({ update: 'unsaved' });
  else window.location.reload();
}

export function install(): void {
  const { installPrompt } = useOffline.getState();
  // A prompt can be shown only once.
  useOffline.setState({ installPrompt: null });
  installPrompt?.prompt().catch(() => {});
}

/** Safari, and every browser on an iPhone or iPad, erases the storage of a site left unvisited, unless it is installed. */
export function storageMayBeErased(): boolean {
  const { userAgent } = navigator;
  const safari = /iPhone|iPad/.test(userAgent) || /Macintosh.* Version\/.* Safari\//.test(userAgent);
  return safari && !('standalone' in navigator && navigator.standalone);
}
