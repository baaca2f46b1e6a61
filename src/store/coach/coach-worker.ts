import { expose } from 'comlink';
import { coachService } from './service.ts';

expose(coachService);
