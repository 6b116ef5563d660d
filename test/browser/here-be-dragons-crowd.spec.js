import { button, choose, dialog, entry, expect, inspect, openPane, test } from './support/index.js';

test('a GM on a phone runs a fight of sixty among three hundred NPCs', async ({ server, sit }) => {
  const { gm: chair } = await server.openTable('here-be-dragons', { sample: true });
  for (const [name, count] of Object.entries({ Guard: 56, Cultist: 44, Bruiser: 100, Assassin: 100 })) {
    await chair.act('npc.create', { name, template: name, count, hidden: true });
  }
  const gm = await sit(chair, 'phone');
  const table = await openPane(gm, 'Table');
  const rows = table.locator('.hbd-order > li');

  await test.step('a group is one line, and one tap', async () => {
    await button(table, 'Reveal every Guard').click();
    await expect(button(table, 'Guard × 56')).toBeVisible();
    await button(table, /^Thug × 3/).click();
    await expect(button(table, 'Reveal Thug 2')).toBeVisible();
    await inspect(gm, 'hbd-crowd');

    await button(table, 'Start a fight').click();
    for (const kind of ['Cultist', 'Guard', 'Cultist']) await button(dialog(gm), `Every ${kind}`).click();
    await expect(dialog(gm)).toContainText('56 picked');
    await inspect(gm, 'hbd-crowd-setup');
    await button(dialog(gm), 'Roll initiative').click();
  });

  await test.step('whoever is up stays at the top of the order', async () => {
    await expect(rows).toHaveCount(6);
    const next = await rows.nth(1).locator('b').first().innerText();
    await button(rows.first(), 'End turn').click();
    await expect(button(rows.first(), `Options for ${next}`)).toBeVisible();
    await inspect(gm, 'hbd-crowd-fight');
  });

  await test.step('anyone can be a target', async () => {
    await button(rows.first(), 'Attack').click();
    await dialog(gm).getByLabel('Someone else').selectOption('Assassin 77');
    await dialog(gm).getByLabel('Someone else').selectOption('Assassin 78');
    await choose(dialog(gm), 'Assassin 77');
    await button(dialog(gm), 'Roll').click();
    await button(table, 'Show all 60').click();
    await expect(rows).toHaveCount(60);
    await openPane(gm, 'Story');
    await expect(entry(gm, 'attacks Assassin 78')).toBeVisible();
  });
});
