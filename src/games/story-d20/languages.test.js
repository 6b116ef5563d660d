import { expect, test } from 'vitest';
import { storyParty } from '../../../test/support/story-d20.js';

const elvish = (words) => `[language=Elvish]${words}[/language]`;

async function learnElvish({ gm, one, aldric }) {
  await gm.act('advance.grant', { character: aldric });
  return one.action('advance', { character: aldric, track: 'language', language: 'elvish' });
}

test('S14: speech that a character does not understand never reaches its seat, even beside a roll', async () => {
  const { gm, one, two } = await storyParty();
  const pushes = one.listen();
  await gm.act('post', { text: `She rolls [[1d20]] and says ${elvish('the ferryman lies')}.` });
  expect(await two.knows()).toMatch('ferryman');
  expect((await one.knows()) + JSON.stringify(pushes)).not.toMatch(/ferryman|lies/);
  expect((await one.latest()).post.passages.map(({ kind }) => kind)).toEqual([
    'text',
    'roll',
    'text',
    'filler',
    'text',
  ]);
  expect(await one.feed({ search: 'ferryman' })).toEqual([]);
});

test('two passages of about the same length look the same to an outsider', async () => {
  const { gm, one } = await storyParty();
  const heard = async (words) => {
    await gm.act('post', { text: elvish(words) });
    return (await one.latest()).post;
  };
  expect(await heard('Yes')).toEqual(await heard('Kill him'));
});

test('SR9: writing is open to whoever knows the language now, and speech only to who knew it then', async () => {
  const party = await storyParty();
  const { gm, one } = party;
  await gm.act('post', { text: elvish('old gossip') });
  await gm.act('handout.create', { title: 'Lintel', text: elvish('knock thrice') });
  expect(await one.knows()).not.toMatch('thrice');
  await learnElvish(party);
  await gm.act('post', { text: elvish('fresh news') });
  expect(await one.knows()).toMatch(/fresh news.*knock thrice/);
  expect(await one.knows()).not.toMatch('gossip');
});

test('SR9: speech is open to a character who is created later knowing the language', async () => {
  const { gm, sit, create } = await storyParty();
  await gm.act('post', { text: elvish('old gossip') });
  const three = await sit('Three');
  expect(await three.knows()).not.toMatch('gossip');
  await create(three, 'Fen', { languages: ['Elvish'] });
  expect(await three.knows()).toMatch('gossip');
});

test('SR9: access follows a character to a new seat, and GMs read everything', async () => {
  const { gm, one, two, mira } = await storyParty();
  await two.act('post', { as: mira, text: elvish('old gossip') });
  await gm.act('character.assign', { character: mira, seat: one.id, override: true });
  await gm.act('handout.create', { title: 'Lintel', text: elvish('knock thrice') });
  expect(await one.knows()).toMatch(/gossip.*thrice/);
  expect(await gm.knows()).toMatch(/gossip.*thrice/);
  expect(await two.knows()).not.toMatch('thrice');
});

test('a player writes only in a language that their character knows, and an unknown one refuses the post', async () => {
  const { gm, one, aldric } = await storyParty();
  for (const as of [aldric, undefined]) {
    expect(await one.refused('post', { as, text: elvish('hello') })).toMatchObject({ code: 'language-unknown' });
  }
  expect((await gm.refused('post', { text: '[language=Elvsh]hello[/language]' })).detail).toMatch('“Elvish”');
});

test('a language that the GM has taken off the list is still spoken by those who have it', async () => {
  const { gm, one, two } = await storyParty();
  await gm.act('content.hide', { section: 'languages', name: 'Elvish' });
  await two.act('post', { text: elvish('old gossip') });
  expect(await one.knows()).not.toMatch('gossip');
});

test('a reader can share a translation', async () => {
  const { gm, one, two } = await storyParty();
  const { id: entry } = await gm.action('post', { text: elvish('the ferryman lies') });
  const [{ id: passage }] = (await two.latest()).post.passages;
  await one.refused('passage.reveal', { entry, passage, seats: 'all' });
  await two.act('passage.reveal', { entry, passage, seats: 'all' });
  expect(await one.knows()).toMatch('ferryman');
});

test('SR11: only the GM undoes learning a language', async () => {
  const party = await storyParty();
  const { gm, one, aldric } = party;
  const { id } = await learnElvish(party);
  await one.refused('undo', { action: id });
  await gm.act('undo', { action: id });
  expect(one.sheet(aldric)).toMatchObject({ languages: ['Common', 'Dwarvish'], maxLanguages: 4, advances: 1 });
});

test('a language that the GM takes away closes what was open only by birth', async () => {
  const { gm, two, mira } = await storyParty();
  await gm.act('character.adjust', { character: mira, languages: ['Common'] });
  await gm.act('post', { text: elvish('fresh news') });
  expect(await two.knows()).not.toMatch('fresh');
});
