import { button, choose, dialog, entry, expect, inspect, openPane, post, test } from './support/index.js';
import { castTable } from './support/tables.js';

test('a free roll needs no notation, shows its chance and is announced', async ({ server, sit }) => {
  const table = await castTable(server);
  const one = await sit(table.one, 'phone');
  await button(one, 'Roll any dice').click();
  await button(one, 'Add a d6').click();
  await button(one, 'Add a d6').click();
  await button(one, 'Raise Modifier').click();
  await dialog(one).getByLabel('Chance of at least').fill('8');
  await expect(dialog(one)).toContainText('58% for 8 or more');
  await inspect(one, 'free-roll');
  await button(dialog(one), 'Roll').click();
  await expect(entry(one, 'Rock rolls 2d6').getByRole('img', { name: /on a d6/ })).toHaveCount(2);
  await expect(one.getByRole('log')).toHaveText(/^Rock rolls 2d6 ?\+ ?1, \d+$/);
});

test('the composer understands the shorthand of other tables and forums', async ({ server, sit }) => {
  const table = await castTable(server);
  const one = await sit(table.one, 'phone');
  await post(one, '/me bows low.');
  await expect(entry(one, 'bows low')).toContainText('Rock bows low.');
  await post(one, '/ooc Back in five.');
  await expect(entry(one, 'Back in five.')).toContainText('out of character');
  await post(one, '/r d4+d8+d10+d12+d20');
  await expect(entry(one, 'Rock rolls').getByRole('img')).toHaveCount(5);
  await post(
    one,
    '[quote=Pip]Mind the step.[/quote] [b]Ow.[/b] <img src=x> [spoiler]It was a trap.[/spoiler] [[1d20+4]]',
  );
  const pasted = entry(one, 'Mind the step.');
  await expect(pasted).toContainText('Ow. <img src=x>');
  await expect(pasted).not.toContainText('It was a trap.');
  await button(pasted, 'Spoiler').click();
  await expect(pasted).toContainText('It was a trap.');
  await inspect(one, 'shorthand');

  await button(one, 'More ways to write').click();
  await one.getByRole('menuitem', { name: 'What can I type?' }).click();
  await expect(dialog(one)).toContainText('/gmr');
  await inspect(one, 'writing-help');
});

test('a called check is a button for each player, and the GM rolls for a straggler with real dice', async ({
  server,
  sit,
}) => {
  const table = await castTable(server);
  const [gm, one] = [await sit(table.gm, 'wide'), await sit(table.one, 'phone')];
  await button(gm.getByRole('form', { name: 'Write' }), 'Call a check').click();
  await dialog(gm).getByRole('combobox', { name: 'Ability' }).selectOption('Stealth');
  await dialog(gm).getByRole('radio', { name: / 18/ }).click();
  await choose(dialog(gm), 'Hide the difficulty');
  await inspect(gm, 'call');
  await button(gm, 'Call for it').click();

  await expect(one).toHaveTitle(/Your move/);
  await openPane(one, 'Sheet');
  const asked = one.getByRole('region', { name: 'Whose move' });
  await expect(asked).toContainText('Rock: Stealth');
  await inspect(one, 'prompt');
  await button(asked, 'Roll').click();
  await inspect(one, 'answer');
  await button(dialog(one), 'Roll').click();
  await expect(one.getByRole('region', { name: 'Latest roll' })).toContainText('Stealth');
  await expect(one.getByRole('region', { name: 'Latest roll' })).toBeInViewport();
  await expect(one.locator('body')).not.toContainText('against 18');
  await expect(one).not.toHaveTitle(/Your move/);
  await inspect(one, 'latest-roll');

  await button(gm, 'Roll for them').click();
  await choose(dialog(gm), 'I roll real dice');
  await button(dialog(gm), 'Roll').click();
  for (const [index, face] of [10, 1, 4].entries()) {
    await expect(dialog(gm)).toContainText(
      index === 0 ? 'Roll a d10' : `So far: ${[10, 1].slice(0, index).join(', ')}.`,
    );
    if (index === 2) await inspect(gm, 'real-dice');
    await button(dialog(gm), String(face)).click();
  }
  await expect(entry(gm, 'Real dice')).toContainText('Pip');
  await expect(button(entry(gm, 'Real dice'), /total 19/)).toBeVisible();
  await expect(gm.getByRole('region', { name: 'Whose move' })).toHaveCount(0);
});

test('a Fumble leaves the GM an offer on its card', async ({ server, sit }) => {
  const table = await castTable(server);
  await table.gm.act('check', { character: table.rock, ability: 'Stealth', difficulty: 10, dice: [1, 1] });
  const gm = await sit(table.gm, 'tablet');
  await expect(button(entry(gm, 'Fumble'), 'Done')).toBeVisible();
  await inspect(gm, 'offer');
  await button(entry(gm, 'Fumble'), 'Done').click();
  await expect(button(entry(gm, 'Fumble'), 'Done')).toHaveCount(0);
});
