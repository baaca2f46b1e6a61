import type { Export } from '../../../store/transfer/export.ts';

/** Long enough for a slow browser to have begun the download. */
const KEPT_MS = 60_000;

export function download({ name, text }: Export): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
