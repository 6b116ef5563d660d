import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { CharacterView } from '../../table/view/view.ts';
import { useCampaign } from '../campaign/context.ts';
import type { ComposerTag } from '../games/game-page.ts';
import type { FieldProps } from '../ui/field.tsx';
import { Button, classes, Field, Menu, type MenuItem } from '../ui/index.ts';
import { GameTagDialog, PrivateDialog } from './tag-dialogs.tsx';
import './composer.css';

interface EditorProps extends FieldProps, Pick<ComponentProps<'textarea'>, 'placeholder' | 'onKeyDown'> {
  value: string;
  onChange(value: string): void;
  /** Who is speaking, which decides the game's tags. */
  speaker?: CharacterView;
  /** A line or two that grows, rather than a page. */
  compact?: boolean;
  /** Stands beside the text. */
  beside?: ReactNode;
  /** Stand first and last in the toolbar. */
  before?: ReactNode;
  after?: ReactNode;
  /** Come first in the toolbar's menu. */
  items?: readonly (MenuItem | false)[];
}

/** This much text fills the box at its tallest. */
const LONG_TEXT = 3000;

const MARKUP = [
  ['Bold', '**', '**'],
  ['Italic', '*', '*'],
  ['Spoiler', '[spoiler]', '[/spoiler]'],
  ['Out of character', '[ooc]', '[/ooc]'],
] as const;

/** Text with a toolbar, so that nobody has to type a tag. */
export function Editor(props: EditorProps) {
  const {
    label,
    name,
    hint,
    hideLabel,
    value,
    onChange,
    speaker,
    compact,
    beside,
    before,
    after,
    items = [],
    ...input
  } = props;
  const campaign = useCampaign();
  const area = useRef<HTMLTextAreaElement>(null);
  const [tagging, setTagging] = useState<{ tag: ComposerTag | 'private'; from: number; to: number }>();
  const selection = () => ({ from: area.current?.selectionStart ?? 0, to: area.current?.selectionEnd ?? 0 });

  function replace({ from, to }: { from: number; to: number }, text: string, caret = text.length) {
    flushSync(() => {
      setTagging(undefined);
      onChange(value.slice(0, from) + text + value.slice(to));
    });
    area.current?.focus();
    area.current?.setSelectionRange(from + caret, from + caret);
  }

  function wrap(open: string, close: string) {
    const range = selection();
    const words = value.slice(range.from, range.to);
    replace(range, open + words + close, words ? undefined : open.length);
  }

  function makePrivate() {
    const { from, to } = selection();
    // With nothing selected it takes the whole text: keeping too much private is the mistake that can be mended.
    setTagging(from === to ? { tag: 'private', from: 0, to: value.length } : { tag: 'private', from, to });
  }

  const dialog = tagging && {
    words: value.slice(tagging.from, tagging.to),
    onTagged: (text: string) => replace(tagging, text),
    onClose: () => setTagging(undefined),
  };

  return (
    <div className={classes('editor', compact && 'compact')}>
      <Field label={label} name={name} hideLabel={hideLabel}>
        {(wiring) => (
          <div className="editor-text">
            <div className="growing" data-text={value.slice(0, LONG_TEXT)}>
              <textarea
                {...input}
                {...wiring}
                ref={area}
                className="input"
                rows={1}
                value={value}
                onChange={(event) => onChange(event.target.value)}
              />
            </div>
            {beside}
          </div>
        )}
      </Field>
      <div className="editor-tools">
        {before}
        {campaign.game.tags?.(speaker, campaign).map((tag) => (
          <Button key={tag.tag} kind="quiet" small onClick={() => setTagging({ tag, ...selection() })}>
            {tag.label}
          </Button>
        ))}
        <Button kind="quiet" small icon="lock" aria-label="Private to…" onClick={makePrivate}>
          {!compact && 'Private to…'}
        </Button>
        {after}
        <Menu
          label="More ways to write"
          items={[
            ...items,
            ...MARKUP.map(([style, open, close]) => ({ label: style, onSelect: () => wrap(open, close) })),
          ]}
        />
      </div>
      {hint && <p className="muted small">{hint}</p>}
      {dialog &&
        (tagging.tag === 'private' ? <PrivateDialog {...dialog} /> : <GameTagDialog tag={tagging.tag} {...dialog} />)}
    </div>
  );
}
