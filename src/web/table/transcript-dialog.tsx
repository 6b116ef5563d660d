import { useState } from 'react';
import { useCampaign } from '../campaign/context.ts';
import { Choice, Dialog, Select } from '../ui/index.ts';
import { DownloadLink } from './download-link.tsx';
import type { Closable } from './tool.tsx';

const WHOLE_CAMPAIGN = '';
const FORMATS = [
  { value: 'html', label: 'A book', note: 'HTML' },
  { value: 'markdown', label: 'Plain text', note: 'Markdown' },
  { value: 'bbcode', label: 'For a forum', note: 'BBCode' },
];

export default function TranscriptDialog({ onClose }: Closable) {
  const { view } = useCampaign();
  const [scene, setScene] = useState(WHOLE_CAMPAIGN);
  const [format, setFormat] = useState('html');
  const scenes = view.scenes.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Dialog title="Transcript" onClose={onClose}>
      <Select
        label="Of"
        options={[{ value: WHOLE_CAMPAIGN, label: 'The whole campaign' }, ...scenes]}
        value={scene}
        onChange={setScene}
      />
      <Choice label="As" options={FORMATS} value={format} onChange={setFormat} />
      <p className="muted">
        {view.me.gm
          ? 'Yours holds every secret. For one to share, first view the table as a player, under Seats.'
          : 'It holds all that you can read, whispers to you included.'}
      </p>
      <DownloadLink primary path="/transcript" query={{ format, scene: scene || undefined }}>
        Download
      </DownloadLink>
    </Dialog>
  );
}
