import { createElement, Fragment, type ReactNode, useMemo, useState } from 'react';
import { numeral } from '../../common/words.ts';
import type { RollPassage } from '../../table/posts/passage.ts';
import type { PassageView } from '../../table/posts/passage-view.ts';
import { type Prose, proseOf, type Span } from '../../table/transcript/prose.ts';
import './prose.css';

const ELEMENTS = { paragraph: 'p', bullets: 'ul', numbers: 'ol', item: 'li', code: 'code', listing: 'pre' } as const;

/** The words of a post or a handout. They become elements, never HTML, so nothing typed can become markup. */
export function ProseText({ passages, lead }: { passages: readonly PassageView[]; lead?: ReactNode }) {
  const prose = useMemo(() => proseOf(passages), [passages]);
  const [first, ...rest] = prose;
  if (!lead) return <div className="prose">{all(prose)}</div>;
  const runsOn = typeof first === 'object' && first.kind === 'paragraph';
  return (
    <div className="prose">
      <p>
        {lead} {runsOn && all(first.children)}
      </p>
      {all(runsOn ? rest : prose)}
    </div>
  );
}

function all(nodes: readonly Prose[]): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a post's parts have no identity but their place.
  return nodes.map((node, index) => <Fragment key={index}>{one(node)}</Fragment>);
}

function one(node: Prose): ReactNode {
  if (typeof node === 'string') return node;
  switch (node.kind) {
    case 'roll':
      return <InlineRoll roll={node} />;
    case 'filler':
      return (
        <span className="filler">
          <span className="seal">Not understood</span> {node.text}
        </span>
      );
    case 'break':
      return <br />;
    case 'rule':
      return <hr />;
    case 'span':
      return styled(node);
    case 'code':
    case 'listing':
      return createElement(ELEMENTS[node.kind], {}, node.text);
    case 'heading':
      // A post's headings are no part of the page's outline.
      return <div className="heading">{all(node.children)}</div>;
    default:
      return createElement(ELEMENTS[node.kind], { start: node.start }, all(node.children));
  }
}

function styled({ style, label, block, children }: Span): ReactNode {
  const Box = block ? 'div' : 'span';
  if (style === 'link') {
    return (
      <a href={label} target="_blank" rel="noreferrer">
        {all(children)}
      </a>
    );
  }
  if (style === 'spoiler') return <Spoiler {...{ label, Box }}>{all(children)}</Spoiler>;
  if (style === 'quote') {
    return (
      <blockquote>
        {label && <cite>{label}</cite>}
        {all(children)}
      </blockquote>
    );
  }
  const seal = style === 'ooc' ? 'Out of character' : style === 'sealed' && label;
  return (
    <Box className={style}>
      {seal && <span className="seal">{seal} </span>}
      {all(children)}
    </Box>
  );
}

function Spoiler({ label, Box, children }: { label: string; Box: 'div' | 'span'; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <Box className="spoiler">
      <button type="button" className="inline-button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label || 'Spoiler'}
      </button>{' '}
      {open && children}
    </Box>
  );
}

function InlineRoll({ roll }: { roll: RollPassage }) {
  const [open, setOpen] = useState(false);
  return (
    <button type="button" className="inline-button" aria-expanded={open} onClick={() => setOpen(!open)}>
      {open ? (
        roll.working
      ) : (
        <>
          {roll.notation} = <b>{numeral(roll.total)}</b>
        </>
      )}
    </button>
  );
}
