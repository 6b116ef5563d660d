import { lazy } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { Section } from '../ui/index.ts';
import { Tool, ToolLabel } from './tool.tsx';

const HouseRulesDialog = lazy(() => import('./house-rules/house-rules-dialog.tsx'));
const MySeatDialog = lazy(() => import('./seats/my-seat-dialog.tsx'));
const TranscriptDialog = lazy(() => import('./transcript-dialog.tsx'));

export function AtHand() {
  const { me } = useCampaign().view;
  return (
    <Section title="At hand">
      <div className="tools">
        <Tool
          name="House rules"
          about={me.gm ? 'Add, change and hide' : 'Browse and propose'}
          opens={HouseRulesDialog}
        />
        <a className="button tool" href="/odds" target="_blank" rel="noopener">
          <ToolLabel name="Odds" about="For any dice" />
        </a>
        <Tool name="Transcript" about="The story so far" opens={TranscriptDialog} />
        <Tool name="My seat" about={me.away ? 'You are marked away' : 'Name, away, devices'} opens={MySeatDialog} />
      </div>
    </Section>
  );
}
