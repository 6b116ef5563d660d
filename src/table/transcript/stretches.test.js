import { expect, test } from 'vitest';
import { stretchesOf } from './stretches.ts';

test('the longest post of ordinary prose is Markdown throughout, and nothing of it is lost', () => {
  const post = 'The tide had *turned*, slow and **patient**, as if it had all night to spare for us.\n\n'.repeat(1150);
  const stretches = stretchesOf(post);
  expect(stretches.every(({ isMarkdown }) => isMarkdown)).toBe(true);
  expect(stretches.map(({ text }) => text).join('')).toBe(post);
});

test('a listing is never cut in two', () => {
  expect(stretchesOf(`\`\`\`\n${'a * b\n\n'.repeat(200)}\`\`\``)).toHaveLength(1);
});

test('only the stretch that would stall the parser stays as typed', () => {
  const stretches = stretchesOf(`${'*a '.repeat(8000)}\n\nAnd *then*`);
  expect(stretches.map(({ isMarkdown }) => isMarkdown)).toEqual([false, true]);
});
