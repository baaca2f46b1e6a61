import { welcomeBots } from '../../bots/welcome/index.ts';
import { welcomeStyles } from '../../bots/welcome/sparring.ts';
import type { WelcomeView } from '../../engine/welcome/types.ts';

export const welcomeSim = {
  title: 'Welcome to the Dungeon',
  bots: welcomeBots,
  styles: welcomeStyles,
  figures: [{ name: 'rounds', of: (view: WelcomeView) => view.round }],
};
