import type { SECTIONS } from '../../../games/here-be-dragons/content.ts';
import type { FightView, OpenSheet, SheetView } from '../../../games/here-be-dragons/view.ts';
import { type Ability, findAbility, type StartingNumbers } from '../../../rules/here-be-dragons/index.ts';
import type { ContentView } from '../../../table/content/content-view.ts';
import type { CharacterView } from '../../../table/view/view.ts';
import { useCampaign } from '../../campaign/context.ts';
import type { CharacterOf, ViewOf } from '../game-page.ts';

export interface Types {
  readonly sheet: SheetView;
  readonly fight: FightView;
  readonly numbers: StartingNumbers;
  readonly content: ContentView<typeof SECTIONS>;
}

export type Anyone = CharacterOf<Types>;
/** A character whose numbers this seat may see. */
export type Known = CharacterView & OpenSheet;
export type Fight = ViewOf<Types>['fights'][number];

export const isKnown = (character: Anyone): character is Known => 'abilities' in character;

export interface SheetProps {
  character: Known;
}

export interface SheetDialogProps extends SheetProps {
  onClose(): void;
}

/** The open campaign, with the look-ups that this game's forms share. */
export function useGame() {
  const campaign = useCampaign<Types>();
  const { view } = campaign;
  const { entries } = campaign.content;
  const cast = view.characters.filter(({ retired }) => !retired);
  const party = cast.filter(({ npc }) => !npc).filter(isKnown);
  return {
    ...campaign,
    entries,
    cast,
    gm: view.me.gm,
    party,
    characterWith: (id: unknown) => view.characters.find((character) => character.id === id),
    fightOf: ({ id }: Pick<Anyone, 'id'>) => view.fights.find(({ order }) => order.includes(id)),
    abilityNamed: (name: string): Ability =>
      findAbility(entries.abilities, name) ??
      findAbility(
        party.flatMap(({ retained }) => retained),
        name,
      ) ?? { name, characteristic: 'body' },
  };
}

/** A sheet's Abilities as `[name, level]`, highest first. */
export function ranked({ abilities }: Pick<OpenSheet, 'abilities'>): [string, number][] {
  return Object.entries(abilities).sort(([one, high], [other, low]) => low - high || one.localeCompare(other));
}

export const optionOf = ({ id, name }: Anyone) => ({ value: id, label: name });
