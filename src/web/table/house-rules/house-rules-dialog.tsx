import { useState } from 'react';
import { useCampaign } from '../../campaign/context.ts';
import { Choice, Dialog, DialogButton, Disclosure, Select } from '../../ui/index.ts';
import { useMedia } from '../../ui/use-media.ts';
import { DownloadLink } from '../download-link.tsx';
import { EntryList } from './entry-list.tsx';
import { NumbersDialog } from './numbers-dialog.tsx';
import { PackUpload } from './pack-upload.tsx';
import { useContent } from './use-content.ts';
import './house-rules.css';

/** The campaign's content: the GM's to change, and the players' to read and add proposals to. */
export default function HouseRulesDialog({ onClose }: { onClose(): void }) {
  const { view } = useCampaign();
  const { sections } = useContent();
  const [key, setKey] = useState(view.me.gm ? undefined : sections.find(({ proposable }) => proposable)?.key);
  const section = sections.find((one) => one.key === key) ?? sections[0];
  const Picker = useMedia('(min-width: 40rem)') ? Choice : Select;
  return (
    <Dialog title="House rules" wide onClose={onClose}>
      {view.me.gm && (
        <Disclosure summary="Starting numbers and packs">
          <div className="row">
            <DialogButton label="Starting numbers">{(close) => <NumbersDialog onClose={close} />}</DialogButton>
            <DownloadLink path="/pack" query={{ format: 'yaml' }}>
              Download as a pack
            </DownloadLink>
            <PackUpload />
          </div>
          <p className="muted small">
            A pack is a YAML or JSON file that carries house rules to another campaign. You see what it would change
            before it is added.
          </p>
        </Disclosure>
      )}
      <Picker
        label="Kind of content"
        hideLabel
        options={sections.map(({ key, label }) => ({ value: key, label }))}
        value={section?.key}
        onChange={setKey}
      />
      {section && <EntryList key={section.key} section={section} />}
    </Dialog>
  );
}
