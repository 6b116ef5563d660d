import { button, choose, dialog, entry, expect, inspect, openPane, test } from './support/index.js';
import { field, sampleTable, submit, tapOn } from './support/story-d20.js';

test('three seats play a conflict', async ({ server, sit }) => {
  const { gm, one, two, aldric, mira } = await sampleTable(server);
  const [keeper, first, second] = [await sit(gm, 'wide'), await sit(one, 'phone'), await sit(two, 'phone')];

  await test.step('the GM adds foes, and sees the forecast', async () => {
    await tapOn(keeper, 'Table', 'Add an NPC');
    await field(keeper, 'Start from').selectOption('Wolf');
    await button(dialog(keeper), 'Raise How many').click();
    await field(keeper, 'Hit points').fill('20');
    await inspect(keeper, 'story-npc');
    await submit(keeper, 'Add 2');
    await tapOn(keeper, 'Table', 'Start a conflict');
    await button(dialog(keeper), 'Every Wolf').click();
    await expect(dialog(keeper)).toContainText(/over 10,000 fights.*our rulings/s);
    await inspect(keeper, 'story-line-up');
    await submit(keeper, 'Start');
  });

  await test.step('an attack takes three taps, and a sword brings its skill', async () => {
    const sheet = await openPane(first, 'Sheet');
    await expect(sheet).toContainText('Round 1: yet to act');
    await button(sheet, 'Attack').tap();
    await dialog(first).getByRole('radio', { name: 'Wolf 1' }).tap();
    const skill = dialog(first).getByRole('checkbox', { name: 'Sword skill' });
    await choose(dialog(first), 'No weapon');
    await expect(skill).not.toBeChecked();
    await choose(dialog(first), 'Sword 1d8');
    await expect(skill).toBeChecked();
    await expect(dialog(first).getByRole('status')).toContainText('66%');
    await inspect(first, 'story-attack');
    await button(dialog(first), 'Roll').tap();
    await expect(entry(keeper, 'Aldric attacks Wolf 1 with Sword')).toContainText('Proficiency: Sword');
    await expect(sheet).toContainText('Round 1: has acted');
  });

  await test.step('a damage effect asks for a target', async () => {
    await tapOn(second, 'Sheet', 'Flung Fire');
    await choose(dialog(second), 'Wolf 2');
    await submit(second, 'Roll');
    await expect((await openPane(second, 'Table')).getByText('Acted', { exact: true })).toHaveCount(2);
    await inspect(second, 'story-tracker');
  });

  await test.step('one wolf meets a standing defence, and the other lets its target choose', async () => {
    await tapOn(keeper, 'Table', 'Attack as Wolf 1');
    await choose(dialog(keeper), 'Aldric');
    await submit(keeper, 'Roll');
    await expect(entry(keeper, 'Wolf 1 attacks Aldric')).toContainText('tries to absorb it with Wooden shield');
    await tapOn(keeper, 'Table', 'Attack as Wolf 2');
    await choose(dialog(keeper), 'Mira');
    await choose(dialog(keeper), 'Ask the player');
    await inspect(keeper, 'story-gm-attack');
    await submit(keeper, 'Ask for a defence');
    await tapOn(second, 'Story', 'Defend');
    await choose(dialog(second), 'Absorb');
    await choose(dialog(second), 'Quarterstaff');
    await inspect(second, 'story-defend');
    await submit(second, 'Defend');
    await expect(entry(keeper, 'Mira tries to absorb it with Quarterstaff')).toBeVisible();
    await expect(await openPane(keeper, 'Table')).toContainText('round 2');
    await inspect(keeper, 'story-gm');
    await inspect(second, 'story-cards');
  });

  await test.step('a character goes down, and a healing effect brings them back', async () => {
    await gm.act('rest');
    await tapOn(keeper, 'Table', 'Options for Aldric in the conflict');
    await keeper.getByRole('menuitem', { name: 'Hurt or heal' }).click();
    await field(keeper, 'How much?').fill('2d6+10');
    await submit(keeper, 'Deal damage');
    await expect(await openPane(first, 'Sheet')).toContainText('Aldric is down');
    await expect(await openPane(keeper, 'Table')).toContainText('Say what becomes of them');
    await inspect(first, 'story-down');
    await tapOn(second, 'Sheet', 'Warm Hands');
    await choose(dialog(second), 'Aldric');
    await submit(second, 'Heal');
    await expect(await openPane(first, 'Sheet')).not.toContainText('Aldric is down');
    await tapOn(keeper, 'Table', 'End it');
  });

  await test.step('a called check shows the GM each chance, and the player theirs', async () => {
    await tapOn(keeper, 'Table', 'Call a check');
    await choose(dialog(keeper), '10');
    await expect(dialog(keeper).getByRole('row', { name: 'Mira' })).toContainText(/55%.*75%/);
    await inspect(keeper, 'story-call');
    await button(dialog(keeper), 'Close').click();
    await gm.act('call', { characters: [aldric.id, mira.id], check: { difficulty: 10, disadvantage: ['fog'] } });
    await tapOn(second, 'Sheet', 'Lore');
    await tapOn(second, 'Story', 'Roll');
    await expect(dialog(second).getByRole('status')).toContainText('56%');
    await submit(second, 'Roll');
    await expect(entry(keeper, 'Mira makes a check')).toContainText(/Proficiency: Lore.*fog/s);
  });
});
