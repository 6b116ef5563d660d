import fc from 'fast-check';
import { micromark } from 'micromark';
import { describe, expect, test } from 'vitest';
import { bbcodeOf } from './bbcode.ts';
import { TRANSCRIPT_FORMATS, transcript } from './transcript.ts';

const EVENING = Date.UTC(2025, 5, 1, 22);
const HOUR = 3_600_000;
const text = (words) => ({ kind: 'text', text: words });
const post = (passages, more = {}) => ({
  id: 'e',
  scene: 'main',
  at: EVENING,
  author: { seat: 's', name: 'Ada', gm: false },
  post: { passages, voice: 'story', edited: false, retracted: false, ...more },
});
const card = (facts, more = {}) => ({ ...post([]), post: undefined, card: { type: 'check', facts, ...more } });

async function written(format, entries, title = 'The Lost Map') {
  const scenes = [
    { id: 'main', title },
    { id: 'empty', title: 'Nothing yet' },
  ];
  const story = { title, scenes, entries: (scene) => (scene === 'main' ? entries : []) };
  return (await Array.fromAsync(transcript(TRANSCRIPT_FORMATS[format], story))).join('');
}

describe('a post with Markdown around a roll and a whisper', () => {
  const entry = post(
    [
      text('I **leap '),
      { kind: 'roll', notation: '1d6', total: 4, dice: [], working: '1d6 (4) = 4' },
      text('** over.\n'),
      { kind: 'sealed', id: 'p', tag: 'private', label: 'Mira', passages: [text('Follow *me*')] },
      text('\n\n- [map](https://example.org/a_(b))\n- rope'),
    ],
    { speaker: { name: 'Pip' } },
  );

  test('reads as BBCode', () => {
    expect(bbcodeOf(entry)).toBe(
      '[b]Pip:[/b] I [b]leap [b]4[/b] (1d6 (4) = 4)[/b] over.\n[i](Private: Mira)[/i] Follow [i]me[/i]\n\n' +
        '[list]\n[*][url=https://example.org/a_%28b%29]map[/url]\n[*]rope\n[/list]',
    );
  });

  test('reads as Markdown', async () => {
    const html = micromark(await written('markdown', [entry]));
    expect(html).toContain('<em>(Private: Mira)</em> Follow <em>me</em>');
    expect(html).toContain('<li><a href="https://example.org/a_%28b%29">map</a></li>');
  });

  test('reads as a page that needs nothing from anywhere', async () => {
    const html = await written('html', [entry]);
    expect(html).toContain('Follow <em>me</em>');
    expect(html).not.toMatch(/src=|url\(|<link|<script/);
  });
});

test('a card shows its working, or only the total where the reader has no more', () => {
  const facts = [
    { text: 'Pip attacks', total: 9, working: '3, 1 + Brawling 5 = 9' },
    { text: 'The thug defends', total: 7 },
  ];
  expect(bbcodeOf(card(facts, { undone: true }))).toBe(
    '[quote][s][b]Pip attacks[/b] — 3, 1 + Brawling 5 = 9\nThe thug defends — 7[/s] [i](undone)[/i][/quote]',
  );
});

test('a forum tag keeps the spaces at its edges', () => {
  const bold = { kind: 'styled', style: 'bold', label: '', passages: [text(' very ')] };
  expect(bbcodeOf(post([text('a'), bold, text('old map')]))).toBe('[b]Ada:[/b] a [b]very[/b] old map');
});

test.each([
  ['[map](https://example.org "', '")'],
  ['[map](', ')'],
  ['```', '\n```'],
])('a roll cannot be hidden in Markdown (%#)', (before, after) => {
  const roll = { kind: 'roll', notation: '1d6', total: 1, dice: [], working: '1d6 (1) = 1' };
  expect(bbcodeOf(post([text(before), roll, text(after)]))).toContain('1d6 (1) = 1');
});

test('each sitting gets a date, even across midnight, and an empty scene gets no chapter', async () => {
  const entries = [0, 3, 170].map((hours) => ({ ...post([text('Hello')]), at: EVENING + hours * HOUR }));
  const headings = (await written('markdown', entries)).match(/^#.*/gm);
  expect(headings).toEqual(['# The Lost Map', '## The Lost Map', '### 1 June 2025', '### 9 June 2025']);
});

test('a long transcript comes in pieces', async () => {
  const story = {
    title: 'Long',
    scenes: [{ id: 'main', title: 'One' }],
    entries: () => Array(3000).fill(post([text('word '.repeat(20))])),
  };
  const chunks = await Array.fromAsync(transcript(TRANSCRIPT_FORMATS.html, story));
  expect(Math.max(...chunks.map((chunk) => chunk.length))).toBeLessThan(40_000);
  expect(chunks.join('').match(/<article>/g)).toHaveLength(3000);
});

test.each([['*a '.repeat(30_000)], ['>'.repeat(2000)], [`> a${'\na'.repeat(40_000)}`]])(
  'markup that would choke a parser stays as typed (%#)',
  (typed) => expect(bbcodeOf(post([text(typed)]))).toBe(`[b]Ada:[/b] ${typed.trim()}`),
);

describe('users’ text stays text', () => {
  const pieces = [
    '<script>',
    '<img src=x onerror=y>',
    '[img]x[/img]',
    '[/quote]',
    '![a](http://x.y/z)',
    '[a](javascript:b)',
  ];
  const marks = [
    '&lt;script&gt;',
    '"',
    '`',
    '```',
    '\n',
    '\n\n',
    '*',
    '# ',
    '> ',
    '- ',
    '1. ',
    '\\',
    ' ',
    '!',
    '](',
    '\uFDD0',
  ];
  const nasty = fc.array(fc.constantFrom(...pieces, ...marks), { maxLength: 8 }).map((parts) => parts.join(''));
  const everywhere = (words) => [
    post([text(words), { kind: 'styled', style: 'quote', label: words, passages: [text(words)] }], {
      speaker: { name: words },
    }),
    card([{ text: words, total: 1, working: words }]),
  ];
  const OUR_TAGS =
    /<\/?(p|h[1-4]|strong|em|br ?\/?|hr ?\/?|blockquote|[uo]l( start="\d+")?|li|code|pre|small|article|div( class="card")?|main|html)>|<a href="http:\/\/x\.y\/z"( rel="noreferrer")?>|<\/a>/g;

  test('in every format', async () => {
    await fc.assert(
      fc.asyncProperty(nasty, async (words) => {
        const as = (format) => written(format, everywhere(words), words);
        const rendered = micromark(await as('markdown'), { allowDangerousHtml: true, allowDangerousProtocol: true });
        expect(rendered.replace(OUR_TAGS, '')).not.toContain('<');
        expect((await as('html')).split('<main>')[1].replace(OUR_TAGS, '')).not.toContain('<');
        const bbcode = await as('bbcode');
        expect(bbcode).not.toMatch(/\[img|=javascript/);
        expect(bbcode.split('[quote]').length).toBe(bbcode.split('[/quote]').length);
      }),
      { numRuns: 150 },
    );
  });
});
