import type { ReactNode } from 'react';
import type { Query } from '../api/campaign-api.ts';
import { useCampaign } from '../campaign/context.ts';
import { classes } from '../ui/index.ts';

interface DownloadLinkProps {
  path: string;
  query?: Query;
  primary?: boolean;
  children: ReactNode;
}

/** One of the campaign's files. The browser fetches it, and shows the progress of a long one. */
export function DownloadLink({ path, query, primary, children }: DownloadLinkProps) {
  const { api } = useCampaign();
  return (
    <a className={classes('button', primary && 'primary')} href={api.url(path, query)} download>
      {children}
    </a>
  );
}
