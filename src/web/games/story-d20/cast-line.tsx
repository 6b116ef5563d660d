import type { ReactNode } from 'react';
import { ActionButton } from '../../actions/index.ts';
import { Button, Tag } from '../../ui/index.ts';
import { type Anyone, isKnown, useStory } from './story.ts';

interface CastLineProps {
  character: Anyone;
  /** Said after the name. */
  status?: ReactNode;
  /** Controls at the end of the line. */
  children?: ReactNode;
}

/** A character in a list. It leads to the sheet, and lets the GM reveal an NPC. */
export function CastLine({ character, status, children }: CastLineProps) {
  const { go } = useStory();
  const { id, name, down, band, shownTo } = character;
  return (
    <li className="story-cast-line spread">
      <Button kind="line" onClick={() => go({ pane: 'sheet', sheet: id })}>
        <span className="row tight">
          <b>{name}</b>
          {down ? (
            <Tag tone="urgent">Down</Tag>
          ) : (
            <span className="muted small">
              {isKnown(character) ? `${character.hitPoints} / ${character.maxHitPoints}` : band}
            </span>
          )}
          {status}
        </span>
      </Button>
      {shownTo?.length === 0 && (
        <ActionButton small icon="eye" aria-label={`Reveal ${name}`} action="npc.reveal" input={{ characters: [id] }} />
      )}
      {children}
    </li>
  );
}
