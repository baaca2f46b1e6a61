import { defineGame } from '../core/define.ts';
import { welcomeRules } from './rules.ts';

export const welcome = defineGame(welcomeRules);
