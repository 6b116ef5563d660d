import { readFile } from 'node:fs/promises';
import { button, choose, dialog, entry, expect, inspect, openPane, test } from './support/index.js';
import { closeDialog, download, menuItem, openTool, upload } from './support/table-pane.js';

const ROCK = {
  name: 'Rock',
  abilities: { Brawling: 5, Athletics: 4, Reactions: 3, Stealth: 1, Driving: 1, Endurance: 1 },
  perk: 'Haymaker',
};

test('the GM invents an Ability, a player rolls it at once and proposes a Perk for it', async ({ server, sit }) => {
  const { gm, one } = await server.openTable('here-be-dragons');
  await one.act('character.create', ROCK);
  const [chair, phone] = [await sit(gm, 'phone'), await sit(one, 'phone')];

  await button(await openTool(chair, 'House rules'), 'New Ability').click();
  await dialog(chair).getByLabel('Name', { exact: true }).fill('Streetwise');
  await button(dialog(chair), 'Add to the game').click();
  await expect(dialog(chair).getByRole('group', { name: 'Characteristic' }).getByRole('alert')).toBeVisible();
  await choose(dialog(chair), 'Mind');
  await dialog(chair).getByLabel('Add to Defended by').selectOption('Awareness');
  await inspect(chair, 'new-ability');
  await button(dialog(chair), 'Add to the game').click();
  await expect(dialog(chair).getByRole('listitem').filter({ hasText: 'Streetwise' })).toContainText('Awareness');
  await inspect(chair, 'house-rules');

  const sheet = await openPane(phone, 'Sheet');
  await sheet.getByText('Try something else').click();
  await button(sheet, /^Streetwise Mind/).click();
  await button(dialog(phone), 'Roll').click();
  await openPane(phone, 'Story');
  await expect(entry(phone, /Rock.*Streetwise/)).toBeVisible();

  await button(await openTool(phone, 'House rules'), 'Propose a new Perk').click();
  await dialog(phone).getByLabel('Name', { exact: true }).fill('Knows a Guy');
  await dialog(phone).getByLabel('Offered by').selectOption('Streetwise');
  await dialog(phone).getByLabel('Modifier').fill('2');
  await button(dialog(phone), 'Propose').click();

  await dialog(chair).getByLabel('Kind of content').selectOption('NPC templates');
  await menuItem(chair, 'Thug', 'Make one like it');
  await dialog(chair).getByLabel('Name', { exact: true }).fill('Fence');
  await dialog(chair).getByLabel('Add to Abilities').selectOption('Streetwise');
  await dialog(chair).getByRole('spinbutton', { name: 'Streetwise' }).fill('4');
  await inspect(chair, 'npc-template');
  await button(dialog(chair), 'Add to the game').click();
  await expect(dialog(chair)).toContainText('Brawling 2, Streetwise 4');
  await closeDialog(chair);

  const table = await openPane(chair, 'Table');
  await button(table, 'Accept').scrollIntoViewIfNeeded();
  await inspect(chair, 'to-dos');
  await button(table, 'Accept').click();
  await dialog(phone).getByRole('searchbox').fill('guy');
  await expect(dialog(phone).getByRole('listitem')).toHaveText(/Knows a Guy/);
});

test('the GM invents a feature, and a player invokes it at once', async ({ server, sit }) => {
  const { gm, one } = await server.openTable('story-d20');
  await one.act('character.create', { name: 'Pip', background: 'Diver', languages: [] });
  const [chair, phone] = [await sit(gm, 'wide'), await sit(one, 'phone')];

  await choose(await openTool(chair, 'House rules'), 'Features');
  await inspect(chair, 'house-rules');
  await button(dialog(chair), 'New feature').click();
  await dialog(chair).getByLabel('Name', { exact: true }).fill('Drowned Once');
  await button(dialog(chair), 'Add to Effects').click();
  await dialog(chair).getByRole('textbox', { name: 'Effect', exact: true }).fill('Breathe Water');
  await chair.reload();
  await choose(await openTool(chair, 'House rules'), 'Features');
  await button(dialog(chair), 'New feature').click();
  await choose(dialog(chair), 'Damage');
  await dialog(chair).getByLabel('Dice').fill('1d6');
  await choose(dialog(chair), 'Permission');
  await expect(dialog(chair).getByLabel('Dice')).toHaveCount(0);
  await inspect(chair, 'new-feature');
  await button(dialog(chair), 'Add to the game').click();
  await expect(dialog(chair)).toContainText('Breathe Water (Permission)');
  await closeDialog(chair);

  await button(chair, 'Add a feature').click();
  await button(dialog(chair), 'Give Drowned Once').click();
  await button(await openPane(phone, 'Sheet'), 'Breathe Water').click();
  await expect(entry(chair, /Pip.*Breathe Water/)).toBeAttached();
});

test('a pack shows its mistakes, then its changes, and comes back out again', async ({ server, sit }) => {
  const { gm, one } = await server.openTable('story-d20');
  const chair = await sit(gm, 'phone');
  const pack = (key) =>
    `\uFEFFgame: story-d20\r\nname: Salt\r\nsettings: { maxItems: 8 }\r\nitems:\r\n  - { name: Sling, ${key}: 1d6 }\r\n  - { name: Harpoon }`;

  await (await openTool(chair, 'House rules')).getByText('Starting numbers and packs').click();
  await upload(chair, 'Upload a pack', 'salt.yaml', pack('damge'));
  await expect(dialog(chair).getByRole('alert')).toContainText(/line 5, column 20: .*Did you mean “damage”/);
  await inspect(chair, 'pack-mistakes');
  await upload(chair, 'Upload a pack', 'salt.yaml', pack('Damage'));
  await expect(dialog(chair)).toContainText('Damage: 1d4 → 1d6');
  await inspect(chair, 'pack-preview');
  await button(dialog(chair), 'Add the pack').click();

  await button(chair, 'Starting numbers').click();
  await dialog(chair).getByLabel('Starting proficiency').fill('2');
  await inspect(chair, 'starting-numbers');
  await button(dialog(chair), 'Use these').click();
  await expect.poll(async () => (await one.view()).numbers).toMatchObject({ maxItems: 8, proficiency: 2 });

  await menuItem(chair, 'Giant', 'Hide');
  await expect(dialog(chair).getByRole('listitem').filter({ hasText: 'Giant' })).toContainText('Hidden');
  const saved = await readFile(await download(chair, 'Download as a pack'), 'utf8');
  expect(saved).toMatch(/proficiency: 2.*name: Harpoon.*hide:\s+languages:\s+- Giant/s);
});
