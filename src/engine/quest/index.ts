import { defineGame } from '../core/define.ts';
import { questRules } from './rules.ts';

export const quest = defineGame(questRules);
