import { compareRolls, type Question } from './comparison.ts';
import { answerWith } from './worker.ts';

answerWith((question: Question) => [compareRolls(question)]);
