import { CopyButton, QrCode, TextField } from '../../ui/index.ts';

export interface Link {
  readonly url: string;
  readonly reach: 'machine' | 'network' | 'internet';
}

const REACH = {
  machine: (
    <p className="notice">
      This link works only on the computer that runs Dracones. For phones on the same Wi-Fi, start it again with{' '}
      <code>--host 0.0.0.0</code>. For friends elsewhere, see the hosting guide.
    </p>
  ),
  network: <p className="muted">It works on the same Wi-Fi or home network as the computer that runs Dracones.</p>,
  internet: null,
};

interface LinkProps {
  link: Link;
  label: string;
}

export const Reach = ({ link }: { link: Link }) => REACH[link.reach];

export function LinkField({ link: { url }, label }: LinkProps) {
  return (
    <div className="spread shared-link">
      <TextField label={label} readOnly value={url} onChange={() => {}} />
      <CopyButton kind="primary" text={url} />
    </div>
  );
}

/** A link to copy or scan, and how far it reaches. */
export function SharedLink({ link, label }: LinkProps) {
  return (
    <>
      <Reach link={link} />
      <LinkField link={link} label={label} />
      {link.reach !== 'machine' && <QrCode text={link.url} label={`${label}, as a QR code`} />}
    </>
  );
}
