import type { CharacterView } from '../../table/view/view.ts';
import { useCampaign } from './context.ts';

/** A character's picture, or else its initial. It scales with the text around it. */
export function Portrait({ character: { name, portrait } }: { character: Pick<CharacterView, 'name' | 'portrait'> }) {
  const { api } = useCampaign();
  return portrait ? (
    <img className="portrait" src={api.url(`/pictures/${portrait}`)} alt="" loading="lazy" />
  ) : (
    <span className="portrait" aria-hidden="true" data-initial={[...name][0]} />
  );
}
