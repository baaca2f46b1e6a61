import type { QuestAction } from '../../engine/quest/types.ts';
import type { Lesson } from '../kit/lesson.ts';

export const briefing = [
  'We race to level 10. Then whoever gets back to the Entrance and beats the boss wins.',
  'You have three moves a turn. Walk into the dark to lay a new room and meet a monster, or search a room for loot.',
  'In a fight, your level, your gear and a die must beat the monster’s level and its die. A win gives levels and treasure.',
  'You can bribe a neighbour to help you. Anyone can play cards to hurt you.',
  'Lose, and you run on a 5 or 6, or get hurt. Death costs a level and your things, and you are back next turn.',
  'Items worth 1,000 gold buy a level. After every turn, the monsters wander.',
];

export const lesson: Lesson<QuestAction> = { seats: ['human', 'easy'], seed: 1, options: {}, steps: [], farewell: '' };
