// Forecasts against what happened, in each tenth of the range.
import { at, range } from '../src/engine/core/lists.ts';

const ENOUGH_CASES = 200;
const TOLERANCE = 0.07;

const tables = new Map<string, { cases: number; forecast: number; happened: number }[]>();

export function count(title: string, chance: number, happened: boolean): void {
  const tenths = tables.get(title) ?? range(10).map(() => ({ cases: 0, forecast: 0, happened: 0 }));
  tables.set(title, tenths);
  const tenth = at(tenths, Math.min(9, Math.floor(chance * 10)));
  tenth.cases += 1;
  tenth.forecast += chance;
  tenth.happened += Number(happened);
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(10);

export function printTenths(): void {
  for (const [title, tenths] of tables) {
    console.log(`\n${title}\n   Tenth   Cases  Forecast  Happened`);
    let widest = 0;
    for (const [place, { cases, forecast, happened }] of tenths.entries()) {
      if (cases === 0) continue;
      const gap = cases >= ENOUGH_CASES ? Math.abs(forecast - happened) / cases : 0;
      widest = Math.max(widest, gap);
      const row = `${place * 10}–${place * 10 + 10}%`.padStart(8) + String(cases).padStart(8);
      console.log(row + percent(forecast / cases) + percent(happened / cases) + (gap > TOLERANCE ? '  off' : ''));
    }
    console.log(`Widest gap with ${ENOUGH_CASES} cases or more: ${(100 * widest).toFixed(1)} points`);
  }
}
