import { dequal } from 'dequal/lite';
import { refuse } from '../../common/refusal.ts';
import { STRANGER } from '../audience.ts';
import type { Post } from '../feed/entry.ts';
import { keepable } from './compose.ts';
import { allPassages, mapPassages, type Passage } from './passage.ts';
import { seePassages } from './passage-view.ts';
import { isOpen } from './post.ts';

const rollsOf = (passages: readonly Passage[]) => [...allPassages(passages)].filter(({ kind }) => kind === 'roll');
const sealsOf = (passages: readonly Passage[]) =>
  new Map([...allPassages(passages)].flatMap((passage) => (passage.kind === 'sealed' ? [[passage.id, passage]] : [])));
const openTextDiffers = (one: readonly Passage[], other: readonly Passage[]) =>
  !dequal(seePassages(one, STRANGER), seePassages(other, STRANGER));

/** The post with new passages, which were composed with its old ones as `previous`. */
export function edited(post: Post, source: string, passages: readonly Passage[]): Post {
  const [oldRolls, newRolls] = [new Set(rollsOf(post.passages)), rollsOf(passages)];
  if (newRolls.length !== oldRolls.size || !newRolls.every((roll) => oldRolls.has(roll))) {
    refuse(
      'rolls-changed',
      'An edit keeps every roll as it is, where it is, and adds none. Roll in a new post.',
      'text',
    );
  }
  const [oldSeals, newSeals] = [sealsOf(post.passages), sealsOf(passages)];
  const marked = mapPassages(passages, (passage) => {
    const old = passage.kind === 'sealed' && oldSeals.get(passage.id);
    return old && openTextDiffers(old.passages, passage.passages) ? { ...passage, edited: true } : passage;
  });
  const after = { ...post, source, passages: marked, edited: post.edited || openTextDiffers(post.passages, passages) };

  const dropsASeal = [...oldSeals.keys()].some((id) => !newSeals.has(id));
  const addsReaders = isOpen(after) || keepable(passages).length > keepable(post.passages).length;
  if (dropsASeal || (!isOpen(post) && addsReaders)) {
    refuse('audience-changed', 'An edit cannot change who reads a post. Keep its tags, and write inside them.', 'text');
  }
  return after;
}

/** The words go for good. Their outline stays, so that the rolls and the retraction reach the same readers as before. */
export function retracted(post: Post): Post {
  const passages = mapPassages(post.passages, (passage) => {
    if (passage.kind === 'text') return { kind: 'text', text: passage.text.trim() && '…' };
    return passage.kind === 'styled' ? { ...passage, label: '' } : passage;
  });
  return { source: '', passages, voice: post.voice, ...(post.speaker && { speaker: post.speaker }), retracted: true };
}
