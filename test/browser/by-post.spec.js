import { button, dialog, entry, expect, inspect, openPane, test } from './support/index.js';
import { castTable } from './support/tables.js';

const ONE_SECOND_IN_HOURS = 1 / 3600;

/** One visit: from the home page, read what is new, write a line and attack with it, then leave. */
async function visit(page, line, onArrival) {
  await page.goto('/');
  await expect(page).toHaveTitle(/Your move/);
  await page.getByRole('link', { name: /The Lost Map.*Your move/ }).click();
  await expect(page.getByText('New since your last visit')).toBeInViewport();
  await onArrival?.();
  await page.getByRole('textbox', { name: 'Your post' }).fill(line);
  await button(page, 'To my sheet').click();
  await button(await openPane(page, 'Sheet'), 'Attack').click();
  await expect(dialog(page).getByLabel('Send my post with it')).toBeChecked();
  await button(dialog(page), /^Roll/).click();
  await expect(page.getByRole('region', { name: 'Latest roll' })).toContainText('Ogre');
  await openPane(page, 'Story');
  await expect(entry(page, line)).toContainText('Ogre');
  await expect(page.getByRole('textbox', { name: 'Your post' })).toHaveValue('');
  await expect(page).not.toHaveTitle(/Your move/);
  await page.goto('about:blank');
}

test('a fight by post takes one visit a round from each player, through a missed deadline and a restart', async ({
  server,
  sit,
}) => {
  const { gm, rock, pip, ...seats } = await castTable(server);
  const fight = async () => (await gm.view()).fight;
  const setDeadline = (deadlineHours) => gm.act('settings.change', { deadlineHours });
  const [one, two] = [await sit(seats.one, 'phone'), await sit(seats.two, 'phone')];
  for (const page of [one, two]) await page.goto('about:blank');

  await gm.act('settings.change', { pace: 'post', deadlineHours: 48 });
  const ogreSheet = { name: 'Ogre', named: true, abilities: { Brawling: 5 }, characteristics: { spirit: 40 } };
  const { character: ogre } = await gm.act('npc.create', ogreSheet);
  await gm.act('fight.start', {
    fighters: [rock, pip, ogre],
    dice: [9, 8, 1],
    post: { text: 'An ogre bars the bridge.' },
  });

  // Neighbours in the order act in any order, so Pip need not wait for Rock.
  await visit(two, 'I dart in low.', async () => {
    await expect(two.getByRole('region', { name: 'Whose move' })).toContainText(/Your move: Pip’s turn, by /);
    await inspect(two, 'your-move');
  });
  await visit(one, 'I swing for its knees.');
  await gm.act('attack', {
    character: ogre,
    ability: 'Brawling',
    targets: [rock],
    dice: [9, 9, 2, 3, 4],
    endTurn: true,
  });
  expect((await fight()).round).toBe(2);

  await visit(one, 'That hurt. Again!', async () => {
    await expect(one.getByRole('region', { name: 'Changes to Rock' })).toContainText(/Health: 10.* 6/);
    await inspect(one, 'since-last-visit');
  });
  await setDeadline(3 * ONE_SECOND_IN_HOURS);
  await server.restart();
  await expect.poll(async () => (await fight()).current).toBe(ogre);
  await setDeadline(48);
  await gm.act('turn.end', { character: ogre });

  await visit(two, 'Sorry I am late!', async () => {
    await expect(two.getByRole('article').filter({ hasText: 'The deadline has passed' })).toHaveCount(1);
    await inspect(two, 'missed-deadline');
  });
  await visit(one, 'Down you go.');
  expect(await fight()).toMatchObject({ round: 3, current: ogre });
});

test('a player who was marked away is told so, and comes back with a tap', async ({ server, sit }) => {
  const { one } = await server.openTable();
  await one.act('seat.update', { away: true });
  const page = await sit(one, 'phone');
  await inspect(page, 'away');
  await button(page, 'I am back').click();
  await expect(button(page, 'I am back')).toHaveCount(0);
  expect((await one.view()).me.away).toBe(false);
});
