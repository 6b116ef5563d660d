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

const field = (page, name) => dialog(page).getByLabel(name, { exact: true });
const tick = (page, label) => dialog(page).getByRole('checkbox', { name: label }).click();
const closed = (page) => expect(page.getByRole('dialog')).toHaveCount(0);

async function submit(page, name) {
  await button(dialog(page), name).click();
  await closed(page);
}

async function tapOn(page, pane, name) {
  await button(await openPane(page, pane), name).click();
}

async function itemMenu(page, item, choice) {
  await tapOn(page, 'Sheet', `Options for ${item}`);
  await page.getByRole('menuitem', { name: choice }).click();
}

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

/** The sample table, where One plays Aldric (no Elvish) and Two plays Mira (no Dwarvish). */
async function sampleTable(server) {
  const table = await server.openTable('story-d20', { sample: true });
  const [aldric, mira] = (await table.gm.view()).characters;
  await table.one.act('character.claim', { character: aldric.id });
  await table.two.act('character.claim', { character: mira.id });
  return { ...table, aldric, mira };
}

test('a player makes a character, and plays from the sheet', async ({ server, sit }) => {
  const { gm, one } = await server.openTable('story-d20');
  const { character: fen } = await gm.act('character.create', { name: 'Fen', background: 'A heron.', languages: [] });
  const [keeper, page] = [await sit(gm, 'wide'), await sit(one, 'phone')];

  await test.step('creation', async () => {
    await tapOn(page, 'Sheet', 'Make a character');
    await field(page, 'Name').fill('Pip');
    await field(page, 'Borrow a background').selectOption('Disgraced envoy');
    await expect(dialog(page).getByRole('checkbox', { name: 'Goblin' })).toBeDisabled();
    await inspect(page, 'story-creation');
    await button(dialog(page), 'Pick one').click();
    await inspect(page, 'story-feature-list');
    await button(dialog(page), 'Take Sworn Blade').click();
    await button(dialog(page), 'Write one').click();
    await field(page, 'Title').fill('Oaken Heart');
    await field(page, 'Effect').fill('Bark');
    await field(page, 'Kind').selectOption('Hit points');
    await inspect(page, 'story-feature-written');
    await dialog(page).getByLabel('Why are you good at that?').fill('Quick on the back stairs');
    await submit(page, 'Begin the story');
    await expect(await openPane(page, 'Sheet')).toContainText('8 / 8');
    await expect(await openPane(keeper, 'Table')).toContainText('Look over the numbers');
    await inspect(page, 'story-sheet');
  });

  await test.step('a check takes two taps, and a permission one', async () => {
    await button(page, 'Check').tap();
    await button(dialog(page), 'Roll').tap();
    await expect(entry(keeper, 'Pip makes a check')).toBeVisible();
    await tapOn(page, 'Sheet', 'Name Your Foe');
    await expect(entry(keeper, 'Pip invokes Name Your Foe')).toBeVisible();
  });

  await test.step('a tapped effect, a reason and advantage join a check, and the GM strikes the reason', async () => {
    await tapOn(page, 'Sheet', 'Hold the Line');
    await inspect(page, 'story-primed');
    await button(page, 'Check').click();
    await choose(dialog(page), '15');
    await expect(dialog(page).getByRole('status')).toContainText('40%');
    await tick(page, 'My background applies');
    await choose(dialog(page), 'Quick on the back stairs');
    await choose(dialog(page), 'advantage');
    await field(page, 'Source of advantage (optional)').fill('a bribe');
    await expect(dialog(page).getByRole('status')).toContainText('84%');
    await inspect(page, 'story-check');
    await submit(page, 'Roll');
    const card = entry(keeper, 'a bribe');
    await expect(card).toContainText('Proficiency: Quick on the back stairs');
    await expect(card.getByRole('img', { name: /on a d20/ })).toHaveCount(2);
    await expect(card.getByRole('img', { name: /not counted/ })).toHaveCount(1);
    await pick(card, 'Amend the roll');
    await tick(keeper, 'Proficiency applies');
    await inspect(keeper, 'story-amend');
    await submit(keeper, 'Amend');
    await expect(card).not.toContainText('Proficiency');
  });

  await test.step('items fill slots, wear out, and change hands', async () => {
    const sheet = await openPane(page, 'Sheet');
    await button(sheet, 'Fill slot 1').click();
    await inspect(page, 'story-item');
    await choose(dialog(page), 'Torches');
    await expect(dialog(page)).toContainText('about 10 uses');
    await submit(page, 'Take it');
    const { id: character, items } = (await one.view()).characters.find(({ name }) => name === 'Pip');
    const useBadly = () => gm.act('item.use', { character, item: items[0].id, dice: [1] });
    await useBadly();
    await expect(sheet.getByRole('img', { name: 'd4' })).toBeVisible();
    for (const name of ['Sword', 'Rope', 'Fiddle', 'Rations', 'Anvil']) await one.act('item.add', { character, name });
    await sheet.getByText('Encumbered').scrollIntoViewIfNeeded();
    await inspect(page, 'story-inventory');
    await itemMenu(page, 'Torches', 'Refill');
    await expect(sheet.getByRole('img', { name: 'd6' })).toBeVisible();
    await useBadly();
    await useBadly();
    await expect(button(sheet, 'Use Torches')).toHaveCount(0);
    await button(sheet, 'Use Rope').click();
    await itemMenu(page, 'Anvil', 'Drop');
    await itemMenu(page, 'Fiddle', 'Give');
    await choose(dialog(page), 'Fen');
    await submit(page, 'Give');
    await expect(sheet).toContainText('3 of 6');
    expect((await gm.view()).characters.find(({ id }) => id === fen).items).toMatchObject([{ name: 'Fiddle' }]);
    await button(sheet, 'Do I have…?').click();
    await field(page, 'What do you hope to find?').fill('a candle');
    await submit(page, 'Roll');
    await expect(entry(keeper, 'Do I have a candle?')).toBeVisible();
  });

  await test.step('advances buy each of the four tracks', async () => {
    for (const track of ['Hit die', 'Proficiency', 'Item slots', 'Languages']) {
      await tapOn(keeper, 'Table', 'Grant all an advance');
      await tapOn(page, 'Sheet', 'Advance');
      await choose(dialog(page), track);
      if (track === 'Languages') {
        await choose(dialog(page), 'Goblin');
        await inspect(page, 'story-advance');
      }
      await submit(page, 'Advance');
    }
    await expect(await openPane(page, 'Sheet')).toContainText(/10 \/ 10.*d8.*\+5.*3 of 7.*Giant and Goblin/s);
  });

  await test.step('the GM invents a feature, which is used at once', async () => {
    await (await openPane(keeper, 'Sheet')).getByLabel('Whose sheet').selectOption('Pip');
    await tapOn(keeper, 'Sheet', 'Add a feature');
    await button(dialog(keeper), 'Write one').click();
    await field(keeper, 'Title').fill('Moon-Struck');
    await field(keeper, 'Effect').fill('Howl');
    await inspect(keeper, 'story-give-feature');
    await submit(keeper, 'Give it');
    await tapOn(page, 'Sheet', 'Howl');
    await expect(entry(keeper, 'Pip invokes Howl')).toBeVisible();
  });

  await test.step('the player changes the standing defence, and the GM a number', async () => {
    await tapOn(page, 'Sheet', 'Change the standing defence');
    await choose(dialog(page), 'Absorb');
    await choose(dialog(page), 'Sword');
    await inspect(page, 'story-stance');
    await submit(page, 'Change');
    await tapOn(keeper, 'Sheet', 'Edit');
    await field(keeper, 'Hit points').fill('3');
    await inspect(keeper, 'story-edit');
    await submit(keeper, 'Change');
    await expect(await openPane(page, 'Sheet')).toContainText(/3 \/ 10.*Absorbs with Sword/s);
  });

  await test.step('the sheet prints on one page, and the rules are at hand', async () => {
    expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    await button(page, 'Rules').click();
    await expect(dialog(page)).toContainText('It starts at +4');
    await inspect(page, 'story-rules');
  });
});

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

  await test.step('an attack takes four taps, with a skill', async () => {
    const sheet = await openPane(first, 'Sheet');
    await expect(sheet).toContainText('Round 1: yet to act');
    await button(sheet, 'Attack').tap();
    await dialog(first).getByRole('radio', { name: 'Wolf 1' }).tap();
    await dialog(first).getByRole('checkbox', { name: 'Sword skill' }).tap();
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
