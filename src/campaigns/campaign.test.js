import { expect, test } from 'vitest';
import { onBothDatabases, testStore } from '../../test/support/databases.js';
import { openParty } from '../../test/support/party.js';
import { seatAt } from '../../test/support/table.js';
import { Campaigns } from './index.ts';

onBothDatabases((newPlace) => {
  /** The same campaign, as a second process on the same database has it. */
  async function openTwice() {
    const place = await newPlace();
    const table = await openParty({ store: await testStore(place) });
    const elsewhere = await new Campaigns(await testStore(place)).open(table.campaign.id);
    return { ...table, elsewhere };
  }

  test('a repeated key gets the first answer, wherever it is sent, but not from another seat', async () => {
    const { one, two, elsewhere } = await openTwice();
    const roll = (seat) => seat.action('roll', { notation: '100d100' }, 'one tap');
    const answers = await Promise.all([roll(one), roll(one), roll(seatAt(elsewhere, one.id))]);
    expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);
    expect((await roll(two)).id).not.toBe(answers[0].id);
  });

  test('actions that race are applied one at a time', async () => {
    const { gm, campaign, pip, elsewhere } = await openTwice();
    const grant = (seat) => Array.from({ length: 10 }, () => seat.act('advance.grant', { character: pip }));
    await Promise.all([...grant(gm), ...grant(seatAt(elsewhere, gm.id))]);
    await campaign.refresh();
    expect(gm.sheet(pip).advances).toBe(20);
  });

  test('catching up pushes what a seat missed, and no change to a secret', async () => {
    const { gm, one, two, elsewhere } = await openTwice();
    const [insider, outsider] = [one, two].map(({ id }) => seatAt(elsewhere, id).listen());
    const { id: entry } = await gm.action('post', { text: 'Calm. [private=Pip]Duck![/private]' });
    await elsewhere.refresh();
    await gm.act('post.edit', { entry, text: 'Calm. [private=Pip]Run![/private]' });
    await elsewhere.refresh();
    expect(insider).toMatchObject([{ entries: [{ id: entry }] }, { revised: [{ post: { edited: true } }] }]);
    expect(outsider).toMatchObject([{ entries: [{ id: entry }] }]);
  });

  test('deleting a campaign closes its connections everywhere', async () => {
    const { one, campaign, campaigns, elsewhere } = await openTwice();
    const connections = [one.listen(), seatAt(elsewhere, one.id).listen()];
    await campaigns.remove(campaign.id);
    expect(await elsewhere.refresh()).toBe(false);
    expect(connections).toEqual([['closed'], ['closed']]);
  });
});

test.each([
  ['rol', {}, 'Did you mean “roll”?'],
  ['constructor', {}, 'There is no action'],
  ['roll', {}, '“notation” is needed.'],
  ['roll', { notaton: '1d6' }, '“notaton” is not an input here.'],
  ['roll', { notation: 6 }, '“notation” must be text.'],
  ['roll', { notation: '1d6', secrte: true }, '“secrte” is not an input here.'],
  ['post', { text: 'x'.repeat(100_001) }, '“text” must have at most 100,000 characters.'],
  ['post', { text: ' \n' }, 'Write something first.'],
])('bad input to %s gets a sentence and changes nothing', async (type, input, sentence) => {
  const { one } = await openParty();
  const before = await one.knows();
  expect((await one.refused(type, input)).detail).toContain(sentence);
  expect(await one.knows()).toBe(before);
});

test('a campaign that is full refuses to grow, but still plays and can shrink', async () => {
  const { gm, one, pip } = await openParty();
  const tome = { title: 'A tome', text: 'x'.repeat(100_000), hidden: true };
  for (let count = 0; count < 79; count++) await gm.act('handout.create', tome);
  expect(await gm.refused('handout.create', tome)).toMatchObject({ code: 'campaign-full' });
  await one.act('check', { character: pip });
  await gm.act('handout.remove', { handout: gm.view().handouts[0].id });
  await gm.act('handout.create', tome);
});
