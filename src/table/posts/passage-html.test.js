import { expect, test } from 'vitest';
import { passagesHtml } from './passage-html.ts';

const text = (words) => ({ kind: 'text', text: words });
const roll = { kind: 'roll', notation: 'd6', total: 4, dice: [], working: 'd6 (4) = 4' };
const whisper = (label, ...passages) => ({ kind: 'sealed', tag: 'private', label, passages });
const count = (html, part) => html.split(part).length - 1;

test('emphasis may begin before a roll and end after it', () => {
  expect(passagesHtml([text('**I hit for '), roll, text(' damage**')])).toMatch(
    /^<p><strong>I hit for <span class="inline-roll".*<\/span> damage<\/strong><\/p>$/,
  );
});

test('markup, script links and labels that people type stay text', () => {
  const html = passagesHtml([text('<img src=x onerror=go()> [a](javascript:go()) '), whisper('<b>"', text('<i>'))]);
  expect(html).not.toMatch(/<img|<b>|<i>|javascript:/);
  expect(html).toContain('&lt;img src=x onerror=go()&gt;');
});

test('a picture from elsewhere becomes a link', () => {
  expect(passagesHtml([text('![map](https://example.org/map.png)')])).toBe(
    '<p>!<a target="_blank" rel="noreferrer" href="https://example.org/map.png">map</a></p>',
  );
});

test.each([
  ['a link’s title', '[a](b "', '")'],
  ['a link’s address', '[a](', ')'],
  ['a link’s definition', '[a]: ', ''],
  ['a code fence’s language', '```', '\ncode\n```'],
])('a roll typed into %s still shows, once, and outside any tag', (_, before, after) => {
  const html = passagesHtml([text(before), roll, text(after)]);
  expect(count(html, 'inline-roll')).toBe(1);
  expect(html).not.toMatch(/<[^>]*</);
});

test('typed text cannot stand in for a roll', () => {
  const html = passagesHtml([text('\uFDD01\uFDD0 &#xFDD0;1&#xFDD0; then '), roll]);
  expect(html).toMatch(/then <span class="inline-roll"/);
  expect(count(html, 'inline-roll')).toBe(1);
});

test('a short private passage stays in its line, and a long one becomes a block', () => {
  expect(passagesHtml([text('Hello '), whisper('Pip', text('run'))])).toBe(
    '<p>Hello <span class="sealed"><span class="seal">Private: Pip</span> run</span></p>',
  );
  expect(passagesHtml([text('Hello '), whisper('Pip', text('run\n\nnow'))])).toMatch(
    /^<p>Hello<\/p>\s*<div class="sealed">/,
  );
});
