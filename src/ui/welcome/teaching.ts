import type { WelcomeAction } from '../../engine/welcome/types.ts';
import type { Lesson } from '../kit/lesson.ts';

export const briefing = [
  'There is one adventurer and one dungeon. Only one of us will have to go in.',
  'On your turn, either pass and sit out the round, or draw a monster and look at it in secret.',
  'Then put it in the dungeon, or set it aside and take one piece of the adventurer’s equipment with it.',
  'The last player who has not passed goes in, with whatever equipment is left. Each monster that it cannot beat takes its strength off your HP.',
  'Come out alive twice and you win. Die twice and you are out.',
];

const [you, bot] = [0, 1];

export const lesson: Lesson<WelcomeAction> = {
  seats: ['human', 'easy'],
  seed: 1,
  options: {
    first: you,
    adventurer: 'warrior',
    deck: 'orc goblin dragon golem vampire skeleton lich demon goblin skeleton orc vampire golem'.split(' '),
  },
  steps: [
    {
      say: 'One of you will take this Warrior through the dungeon. First you both fill it. Draw a monster.',
      moves: [{ type: 'draw', seat: you }],
    },
    {
      say: 'Only you know that it is an Orc, of strength 3. Add it to the dungeon, and watch your rival add one too.',
      moves: [
        { type: 'add', seat: you },
        { type: 'draw', seat: bot },
        { type: 'add', seat: bot },
      ],
    },
    {
      say: 'Passing is safe, but only a runner can win a round. With 11 HP there is room for more: draw again.',
      moves: [{ type: 'draw', seat: you }],
    },
    {
      say: 'The Dragon! You may keep a monster out, at the price of one piece of equipment. Press the Dragon Spear: only you know that it is useless now.',
      moves: [
        { type: 'setAside', seat: you, equipment: 'dragon-spear' },
        { type: 'draw', seat: bot },
        { type: 'add', seat: bot },
      ],
    },
    {
      say: 'Your rival must fear a Dragon now. Draw once more.',
      moves: [{ type: 'draw', seat: you }],
    },
    {
      say: 'The Holy Grail beats even strengths, so this Vampire is no threat to you. Add it.',
      moves: [
        { type: 'add', seat: you },
        { type: 'pass', seat: bot },
      ],
    },
    {
      say: 'Your rival passed, so you go in. The Vorpal Sword beats one kind of monster that you name. Name the Orc, which you know is there.',
      moves: [{ type: 'name', seat: you, monster: 'orc' }],
    },
    {
      say: 'The last monster added is met first. Turn it, and use the Holy Grail.',
      moves: [
        { type: 'reveal', seat: you },
        { type: 'use', seat: you, equipment: 'holy-grail' },
      ],
    },
    {
      say: 'Turn the next. A monster that nothing beats takes its strength off your HP.',
      moves: [
        { type: 'reveal', seat: you },
        { type: 'endure', seat: you },
      ],
    },
    {
      say: 'Two to go. The Torch beats strength 3 or less, and your sword is waiting for the Orc.',
      moves: [
        { type: 'reveal', seat: you },
        { type: 'use', seat: you, equipment: 'torch' },
        { type: 'reveal', seat: you },
        { type: 'use', seat: you, equipment: 'vorpal-sword' },
      ],
    },
  ],
  farewell: 'You came through! Two successes win the match, and two failures put you out. That is the whole game.',
};
