import { button, choose, dialog, entry, expect, inspect, openPane, recordTraffic, test } from './support/index.js';
import { field, sampleTable, submit, tapOn } from './support/story-d20.js';

async function speak(page, language, words) {
  await button(
    page
      .getByRole('dialog')
      .or(page.getByRole('form', { name: 'Write' }))
      .last(),
    'Speak in…',
  ).click();
  await choose(dialog(page), language);
  await field(page, 'The words').fill(words);
  await button(dialog(page), 'Add to the text').click();
}

test('words in a language that a seat lacks never reach it', async ({ server, sit }) => {
  const { gm, one, two } = await sampleTable(server);
  const [keeper, first, second] = [await sit(gm, 'wide'), await sit(one, 'phone'), await sit(two, 'phone')];
  const [trafficOfFirst, trafficOfSecond] = [recordTraffic(first), recordTraffic(second)];
  for (const page of [first, second]) await page.reload();
  const composerOf = async (page) => (await openPane(page, 'Story')).getByRole('form', { name: 'Write' });

  await test.step('a post mixes narration, a roll and two languages', async () => {
    const composer = await composerOf(keeper);
    await composer.getByRole('textbox').fill('The heron counts [[2d6]] fish and says ');
    await speak(keeper, 'Elvish', 'the ferryman lies');
    await speak(keeper, 'Dwarvish', 'mind the granite');
    await button(composer, 'Post').click();
    await expect(entry(keeper, 'The heron counts')).toContainText('Elvish: understood by Two');
    await expect(entry(first, 'The heron counts')).toContainText('granite');
    await expect(entry(second, 'The heron counts')).toContainText('ferryman lies');
    await inspect(keeper, 'story-languages');
    await inspect(first, 'story-languages');
  });

  await test.step('a player speaks only what their character knows, and a refused post keeps its draft', async () => {
    const composer = await composerOf(second);
    await composer.getByRole('textbox').fill('[language=Orcish]Grr[/language]');
    await button(composer, 'Post').click();
    await expect(composer).toContainText('Mira does not know Orcish');
    await expect(composer.getByRole('textbox')).toHaveValue(/Grr/);
    await composer.getByRole('textbox').fill('She murmurs ');
    await speak(second, 'Draconic', 'a secret for wyverns');
    await button(composer, 'Post').click();
    await expect(entry(first, 'She murmurs')).toBeVisible();
  });

  await test.step('a handout on the shelf is partly readable', async () => {
    await tapOn(first, 'Table', /The bell’s inscription/);
    await expect(dialog(first)).toContainText('Hild Orrun');
    await inspect(first, 'story-handout');
    await button(dialog(first), 'Close').click();
  });

  expect(await trafficOfFirst()).toMatch(/granite/);
  expect(await trafficOfFirst()).not.toMatch(/ferryman lies|wyverns|breakfast|drowned chapel/);
  expect(await trafficOfSecond()).toMatch(/ferryman lies/);
  expect(await trafficOfSecond()).not.toMatch(/granite|Hild Orrun|tall one/);

  await test.step('a reader shares a translation, and the GM reveals a passage', async () => {
    await button(entry(second, 'The heron counts'), 'Share the Elvish').click();
    await submit(second, 'Share');
    await openPane(first, 'Story');
    await expect(entry(first, 'The heron counts')).toContainText('ferryman lies');
    await button(entry(keeper, 'She murmurs'), 'Reveal').click();
    await submit(keeper, 'Reveal');
    await expect(entry(first, 'She murmurs')).toContainText('wyverns');
  });
});
