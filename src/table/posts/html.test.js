import { expect, test } from 'vitest';
import { passagesToHtml } from './html.ts';

const text = (words) => ({ kind: 'text', text: words });
const roll = { kind: 'roll', notation: '1d6', total: 4, dice: [], working: '1d6 (4) = 4' };
const styled = (style, words, label = '') => ({ kind: 'styled', style, label, passages: [text(words)] });

test('Markdown runs on across a roll', () => {
  expect(passagesToHtml([text('**I hit for '), roll, text(' points**')])).toMatch(
    /^<p><strong>I hit for <span class="roll">.*<\/span> points<\/strong><\/p>$/,
  );
});

test('what users write stays text', () => {
  const hostile = '<img src=x onerror=alert(1)>';
  const html = passagesToHtml([
    text(`${hostile} [a](javascript:alert(1)) ![b](https://example.com/spy.png) `),
    styled('quote', hostile, hostile),
    styled('spoiler', 'x', hostile),
    { kind: 'sealed', id: '"><', tag: 'private', label: hostile, passages: [text('x')] },
    { kind: 'filler', text: hostile },
  ]);
  expect(html).not.toMatch(/<img|javascript:|""></);
});

test('a tag inside a link’s title does not become markup', () => {
  expect(passagesToHtml([text('[a](https://example.com "'), roll, text('")')])).not.toContain('<span');
});

test('a styled phrase stays in its line, and several paragraphs become a block', () => {
  expect(passagesToHtml([text('a'), styled('bold', ' b')])).toBe('<p>a <strong class="bold">b</strong></p>');
  expect(passagesToHtml([styled('ooc', 'a\n\nb')])).toContain('<div class="ooc"><p>a</p>');
});
