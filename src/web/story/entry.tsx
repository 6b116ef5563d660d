import { memo, type ReactNode } from 'react';
import type { EntryView, PostView } from '../../table/feed/entry-view.ts';
import { useCampaign } from '../campaign/context.ts';
import { Portrait } from '../campaign/portrait.tsx';
import { Button, classes } from '../ui/index.ts';
import { Card } from './card.tsx';
import { EntryMenu } from './entry-menu.tsx';
import { speakerOf } from './gist.ts';
import { Passages } from './passages.tsx';
import { Offers } from './prompt.tsx';
import { When } from './when.tsx';
import './entry.css';

/** An entry of the feed. Without `live` it is only to be read, as in a quote, a search or a preview. */
export const Entry = memo(function Entry({ entry, live }: { entry: EntryView; live?: boolean }) {
  const { post, card } = entry;
  const menu = live && <EntryMenu entry={entry} />;
  return (
    <div className="entry">
      {post && <Post entry={entry} post={post} menu={menu} />}
      {card && <Card card={card} sent={!post && <Sent entry={entry} />} menu={!post && menu} />}
      {card && live && <Offers entry={entry.id} />}
    </div>
  );
});

/** A card names the character, so this is where it shows that the GM acted for them. */
function Sent({ entry: { author, at } }: { entry: EntryView }) {
  return (
    <>
      {author && `${author.gm ? 'By the GM' : author.name} · `}
      <When at={at} />
    </>
  );
}

function Post({ entry, post, menu }: { entry: EntryView; post: PostView; menu: ReactNode }) {
  const { author, at, id } = entry;
  const { speaker, voice, quote, edited, retracted } = post;
  const notes = [
    speaker ? author?.name : author?.gm && author.name !== 'GM' && 'GM',
    voice === 'ooc' && 'out of character',
    edited && !retracted && 'edited',
  ];
  return (
    <div className={classes('post', `voice-${voice}`)}>
      <div className="byline">
        {speaker && <SpeakerPortrait speaker={speaker} />}
        <p className="grow">
          <b className={classes(!speaker && author?.gm && 'narrator')}>{speakerOf(entry)}</b>{' '}
          <span className="muted small">
            {notes.map((note) => (note ? `${note} · ` : '')).join('')}
            <When at={at} />
          </span>
        </p>
        {menu}
      </div>
      {quote && <Quoted entry={quote} linked={!!menu} />}
      {retracted && <p className="muted retracted">This post was retracted.</p>}
      <Passages
        passages={post.passages}
        of={menu ? { entry: id } : undefined}
        lead={voice === 'emote' && !retracted && speakerOf(entry)}
      />
    </div>
  );
}

function SpeakerPortrait({ speaker: { id, name } }: { speaker: NonNullable<PostView['speaker']> }) {
  const { view } = useCampaign();
  const portrait = view.characters.find((character) => character.id === id)?.portrait ?? null;
  return <Portrait character={{ name, portrait }} />;
}

function Quoted({ entry, linked }: { entry: EntryView; linked: boolean }) {
  const { go } = useCampaign();
  const jump = linked && (
    <Button
      kind="quiet"
      small
      icon="up"
      aria-label="Go to the quoted entry"
      onClick={() => go({ scene: entry.scene, entry: entry.id })}
    />
  );
  return (
    <blockquote className="quoted spread">
      <Entry entry={entry} />
      {jump}
    </blockquote>
  );
}
