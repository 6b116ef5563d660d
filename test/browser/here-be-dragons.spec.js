import { HOST_KEY } from '../support/client.js';
import { SLUG, VERA } from '../support/moves.js';
import {
  button,
  choose,
  dialog,
  entry,
  expect,
  inspect,
  openPane,
  pick,
  recordTraffic,
  test,
} from './support/index.js';

const startingWith = (within, words) => within.getByRole('button', { name: new RegExp(`^${words}`) });
const toggle = (page, name) => dialog(page).getByRole('checkbox', { name });

async function submit(page, label) {
  await button(dialog(page), label).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Sends the open form with real dice, which show these faces. */
async function rollByHand(page, label, faces) {
  await toggle(page, 'I roll real dice').check();
  await button(dialog(page), label).click();
  for (const [place, face] of faces.entries()) {
    if (place > 0) await expect(dialog(page)).toContainText(`So far: ${faces.slice(0, place).join(', ')}.`);
    await button(dialog(page), String(face)).click();
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** How many times `steps` taps the page. */
async function tapsFor(page, steps) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => window.taps++;
  });
  await steps();
  return page.evaluate(() => window.taps);
}

async function sitDown(page, invite, name) {
  await page.goto(invite);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sit down').click();
}

async function fillInCharacter(page, { name, abilities, perk, weapon }) {
  await button(page, 'Make a character').click();
  await dialog(page).getByLabel('Name', { exact: true }).fill(name);
  for (const ability of Object.keys(abilities)) await choose(dialog(page), `${ability}†?`);
  await choose(dialog(page), perk);
  if (weapon) await dialog(page).getByLabel('Weapon').selectOption(weapon);
}

test('a GM and two players on phones play from the invite to the end of a game session', async ({ server, device }) => {
  const [gm, ann, ben] = [await device('wide'), await device('phone'), await device('phone')];
  const table = gm.getByRole('region', { name: 'Table', exact: true });
  const sheet = ann.getByRole('region', { name: 'Sheet', exact: true });

  await test.step('invite and creation', async () => {
    await gm.goto(`/host#${HOST_KEY}`);
    await button(gm, 'New campaign').click();
    await gm.getByLabel('Campaign name').fill('The Lost Map');
    await gm.getByLabel('Your name').fill('Keeper');
    await button(gm, 'Lay the table').click();
    await button(gm, 'Invite your players').click();
    const invite = await gm.getByLabel('Invite link').inputValue();
    await button(dialog(gm), 'Close').click();

    await sitDown(ann, invite, 'Ann');
    await fillInCharacter(ann, { name: 'Slug', abilities: SLUG, perk: 'Steady Hand', weapon: 'Pistol' });
    await expect(toggle(ann, 'Disguise')).toHaveCount(0);
    await inspect(ann, 'hbd-creation');
    await submit(ann, 'Create');
    await sitDown(ben, invite, 'Ben');
    await fillInCharacter(ben, { name: 'Vera', abilities: VERA, perk: 'Night Nurse' });
    await submit(ben, 'Create');
  });

  await test.step('a check takes two taps', async () => {
    const taps = await tapsFor(ann, async () => {
      await startingWith(sheet, 'Stealth').click();
      await submit(ann, 'Roll');
    });
    expect(taps).toBe(2);
    await expect(entry(gm, 'Slug rolls Stealth')).toBeVisible();
    await expect(startingWith(sheet, 'Stealth')).toContainText('50% to rise');
    await inspect(ann, 'hbd-sheet');
  });

  await test.step('the GM sets up a fight', async () => {
    await button(table, 'Add NPCs').click();
    await dialog(gm).getByLabel('Who').fill('two thugs');
    await inspect(gm, 'hbd-npcs');
    await submit(gm, 'Add 2');
    await button(table, 'Start a fight').click();
    await button(dialog(gm), 'Every Thug').click();
    await expect(dialog(gm)).toContainText('over 10,000 fights');
    await inspect(gm, 'hbd-fight-setup');
    await rollByHand(gm, 'Roll initiative', [9, 2, 8, 1]);
  });

  await test.step('an attack takes three taps', async () => {
    await expect(sheet).toContainText('Round 1: Your turn');
    const taps = await tapsFor(ann, async () => {
      await button(sheet, 'Attack').click();
      await choose(dialog(ann), 'Thug 2');
      await expect(dialog(ann)).toContainText('to hit a novice');
      await inspect(ann, 'hbd-attack');
      await submit(ann, 'Roll');
    });
    expect(taps).toBe(3);
    await expect(entry(gm, 'Slug attacks Thug 2 with Pistol')).toBeVisible();
  });

  await test.step('the fight goes on after a restart', async () => {
    await server.restart();
    await button(table, 'Attack').click();
    await choose(dialog(gm), 'Slug');
    await expect(dialog(gm)).toContainText('to hit Slug');
    await rollByHand(gm, 'Roll', [10, 6, 3, 2, 3, 4]);
    await expect(sheet).toContainText('6 / 10');
    await inspect(gm, 'hbd-fight');
    await openPane(ben, 'Table');
    await expect(button(ben, 'Heal').filter({ visible: true })).toBeVisible();
    await inspect(ben, 'hbd-tracker');
    await button(ben, 'Heal').filter({ visible: true }).click();
    await expect(dialog(ben)).toContainText('94% against 10');
    await inspect(ben, 'hbd-heal');
    await submit(ben, 'Roll');
    await expect(entry(gm, 'Vera tends Slug')).toBeVisible();
    await button(table, 'End the fight').click();
  });

  await test.step('the session ends, and Slug buys a level', async () => {
    await button(table, 'End the session').click();
    await toggle(gm, 'The table had fun').check();
    await choose(dialog(gm), 'Slug');
    await expect(dialog(gm)).toContainText('+2 DP');
    await inspect(gm, 'hbd-session');
    await toggle(gm, 'I roll real dice').uncheck();
    await submit(gm, 'Award and roll');
    await openPane(ben, 'Story');
    await expect(entry(ben, 'The game session ends')).toContainText(/Slug’s Stealth (rises|stays)/);
    await inspect(ben, 'hbd-story');

    await button(sheet, '2 Spend DP').click();
    await button(dialog(ann), 'Buy Body 1 for 1 DP').click();
    await expect(button(dialog(ann), 'Buy Body 2 for 2 DP')).toHaveAttribute('aria-disabled', 'true');
    await inspect(ann, 'hbd-shop');
    await expect(entry(gm, 'Slug spends 1 DP on Body 1')).toBeVisible();
  });
});

test('a newcomer rolls within five taps, and the GM has the last word', async ({ server, device, sit }) => {
  const { gm: chair } = await server.openTable('here-be-dragons', { sample: true });
  const [gm, ann] = [await sit(chair, 'wide'), await device('phone')];
  const [table, gmSheet] = [await openPane(gm, 'Table'), await openPane(gm, 'Sheet')];
  const sheet = ann.getByRole('region', { name: 'Sheet', exact: true });
  const traffic = recordTraffic(ann);

  await test.step('from the invite to a roll', async () => {
    await ann.goto(`/join#${chair.invite}`);
    const taps = await tapsFor(ann, async () => {
      await ann.getByLabel('Your name').click();
      await ann.keyboard.type('Ann');
      await button(ann, 'Sit down').click();
      await button(ann, 'Play Slug Malone').click();
      await startingWith(sheet, 'Ranged Combat').click();
      await submit(ann, 'Roll');
    });
    expect(taps).toBe(5);
  });

  await test.step('the chance follows the options, and a contest is one choice away', async () => {
    await startingWith(sheet, 'Ranged Combat').click();
    await choose(dialog(ann), 'Hard 18');
    await expect(dialog(ann)).toContainText('40% to succeed');
    await choose(dialog(ann), 'Steady Hand');
    await expect(dialog(ann)).toContainText('55% to succeed');
    await inspect(ann, 'hbd-check');
    await dialog(ann).getByText('Opponent, modifier, secrecy').click();
    await dialog(ann).getByLabel('Opposed by').selectOption('Kit Sparrow');
    await expect(dialog(ann)).toContainText('to beat Kit Sparrow');
    await submit(ann, 'Roll');
    await expect(entry(gm, 'Kit Sparrow opposes')).toBeVisible();
  });

  await test.step('a called check, amended', async () => {
    await button(table, 'Call a check').click();
    await dialog(gm).getByLabel('Ability').selectOption('Awareness');
    await choose(dialog(gm), 'Tricky 10');
    await expect(dialog(gm).getByRole('listitem')).toContainText('64%');
    await inspect(gm, 'hbd-call');
    await submit(gm, 'Call for it');
    await button(ann, 'Roll').filter({ visible: true }).click();
    await submit(ann, 'Roll');
    await pick(entry(gm, 'Slug Malone rolls Awareness'), 'Amend the roll');
    await dialog(gm).getByLabel('Modifier', { exact: true }).fill('20');
    await inspect(gm, 'hbd-amend');
    await submit(gm, 'Amend');
    await expect(entry(gm, 'Slug Malone rolls Awareness')).toContainText('Amended');
  });

  await test.step('gear and numbers', async () => {
    await button(sheet, 'Add gear').click();
    await expect(dialog(ann)).toContainText('Bazooka');
    await inspect(ann, 'hbd-gear');
    await dialog(ann).getByLabel('What').fill('Half a photograph');
    await submit(ann, 'Add as a possession');
    await button(gmSheet, 'Options for Pistol').click();
    await gm.getByRole('menuitem', { name: 'Change its numbers' }).click();
    await dialog(gm).getByLabel('Bonus').fill('4');
    await inspect(gm, 'hbd-gear-edit');
    await submit(gm, 'Change');
    await button(gmSheet, 'Edit numbers').click();
    await dialog(gm).getByLabel('Health', { exact: true }).fill('12');
    await inspect(gm, 'hbd-edit');
    await button(dialog(gm), 'Change').click();
    await submit(gm, 'Do it anyway');
    await expect(sheet).toContainText('12 / 10');
    await expect(sheet).toContainText('+4, ranged');
  });

  await test.step('a hidden foe strikes, and the player rolls their own defence', async () => {
    await startingWith(table, 'Dr Krane').click();
    await button(gmSheet, 'Attack').click();
    await choose(dialog(gm), 'Slug Malone');
    await toggle(gm, 'Players roll their own defence').check();
    await rollByHand(gm, 'Roll', [7, 7]);
    await button(ann, 'Defend').filter({ visible: true }).click();
    await choose(dialog(ann), 'Athletics');
    await inspect(ann, 'hbd-defend');
    await submit(ann, 'Defend');
    await expect(entry(gm, 'Slug Malone defends with Athletics against Dr Krane (17)')).toBeVisible();
    expect(await traffic()).not.toMatch(/Krane|Mastermind/);
  });

  await test.step('the rules, and a sheet on one page', async () => {
    await button(ann, 'Rules').click();
    await expect(dialog(ann)).toContainText('39.8%');
    await inspect(ann, 'hbd-rules');
    await button(dialog(ann), 'Close').click();
    const paper = await ann.pdf({ format: 'A4' });
    expect(paper.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
});

test('a GM on a phone bends a fight, calls a rest and buys a Perk', async ({ server, sit }) => {
  const { gm: chair } = await server.openTable('here-be-dragons', { sample: true });
  const [slug, , , , , krane, thug] = (await chair.view()).characters.map(({ id }) => id);
  await chair.act('fight.start', { fighters: [slug, krane, thug], dice: [9, 5, 1], reveal: true });
  await chair.act('attack', { character: slug, ability: 'Brawling', targets: [thug], dice: [5, 5, 4, 5] });
  await chair.act('character.adjust', { character: slug, health: 3, dp: 2 });
  const gm = await sit(chair, 'phone');
  const table = await openPane(gm, 'Table');
  const row = (name) => table.locator('.hbd-order > li').filter({ hasText: name });
  async function order(name, item) {
    await button(row(name), `Options for ${name}`).click();
    await gm.getByRole('menuitem', { name: item }).click();
  }

  await button(table, 'Re-test').click();
  await expect(gm.getByText('Re-test: Slug Malone attacks Thug 1').filter({ visible: true }).first()).toBeVisible();
  await button(row('Slug'), 'Move').click();
  await expect(row('Slug')).toContainText('moved · acted');
  await order('Dr Krane', 'Skip this round');
  await expect(row('Dr Krane')).toContainText('done');
  await order('Dr Krane', 'Move down');
  await expect(row('').last()).toContainText('Dr Krane');
  await order('Dr Krane', 'Change side');
  await choose(dialog(gm), 'Heroes');
  await submit(gm, 'Change side');
  await expect(row('Dr Krane')).toContainText('Heroes');
  await button(table, 'Late arrivals').click();
  await button(dialog(gm), 'Every Thug').click();
  await expect(dialog(gm)).toContainText('Victory for Foes');
  await inspect(gm, 'hbd-late');
  await submit(gm, 'Roll initiative');
  await expect(row('Thug')).toHaveCount(3);
  await inspect(gm, 'hbd-gm-fight');
  await button(table, 'End the fight').click();
  await button(table, 'Call a rest').click();
  await submit(gm, 'Rest');

  const sheet = await openPane(gm, 'Sheet');
  await expect(sheet).toContainText('10 / 10');
  await button(sheet, '2 Spend DP').click();
  await button(dialog(gm), 'Gain a Perk: 2 DP').click();
  await choose(dialog(gm), 'Trick Shot');
  await inspect(gm, 'hbd-perk');
  await button(dialog(gm), 'Buy: 2 DP').click();
  await expect(dialog(gm)).toContainText('has 0 DP');
  await submit(gm, 'Close');
  await expect(sheet).toContainText('Ropes, light bulbs and hats.');
});
