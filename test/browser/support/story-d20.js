import { expect } from '@playwright/test';
import { button, dialog, openPane } from './moves.js';

export const field = (page, name) => dialog(page).getByLabel(name, { exact: true });
export const tick = (page, label) => dialog(page).getByRole('checkbox', { name: label }).click();
const closed = (page) => expect(page.getByRole('dialog')).toHaveCount(0);

export async function submit(page, name) {
  await button(dialog(page), name).click();
  await closed(page);
}

export async function tapOn(page, pane, name) {
  await button(await openPane(page, pane), name).click();
}

/** The sample table, where One plays Aldric (no Elvish) and Two plays Mira (no Dwarvish). */
export async function sampleTable(server) {
  const table = await server.openTable('story-d20', { sample: true });
  const [aldric, mira] = (await table.gm.view()).characters;
  await table.one.act('character.claim', { character: aldric.id });
  await table.two.act('character.claim', { character: mira.id });
  return { ...table, aldric, mira };
}
