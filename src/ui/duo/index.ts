import { DIFFICULTIES, LEVELS, MONSTERS } from '../../engine/duo/cards.ts';
import type { DuoAction, DuoEvent, DuoView } from '../../engine/duo/types.ts';
import type { GameUi } from '../kit/game-ui.ts';
import { capitalised } from '../kit/words.ts';
import { Face, soundOf, spotOf } from './feel.tsx';
import { Rules } from './Rules.tsx';
import { Table } from './Table.tsx';
import { briefing, lesson } from './teaching.ts';

const MOODS = { gentle: 'Room for mistakes', standard: 'Tense to the end', grim: 'Expect to lose' };

const SHOW_MS: Partial<Record<DuoEvent['type'], number>> = { slain: 2000, died: 1000 };

function Verdict({ view: { outcome, monster, turns } }: { view: DuoView }): string {
  const { name, level } = MONSTERS[monster.kind];
  if (outcome?.reason === 'won') return `The ${name} fell, the last of ${LEVELS} monsters, after ${turns} turns.`;
  return `You both died at level ${level}, with the ${name} on ${monster.hp} HP.`;
}

export const duoUi: GameUi<DuoView, DuoAction, DuoEvent> = {
  quickPlay: ['human', 'normal'],
  fields: [
    {
      name: 'difficulty',
      label: 'Difficulty',
      choices: (['gentle', 'standard', 'grim'] as const).map((value) => ({
        value,
        label: capitalised(value),
        detail: `${MOODS[value]}: ${DIFFICULTIES[value].hp} HP each.`,
      })),
    },
  ],
  Table,
  Rules,
  briefing,
  lesson,
  spotOf,
  Face,
  soundOf,
  Verdict,
  status: ({ options }) => `${capitalised(options.difficulty)} · No talking about your cards`,
  showTime: (events) => Math.max(400, ...events.map(({ type }) => SHOW_MS[type] ?? 0)),
};
