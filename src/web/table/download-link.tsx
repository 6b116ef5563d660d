import type { ReactNode } from 'react';
import type { Query } from '../api/campaign-api.ts';
import { useCampaign } from '../campaign/context.ts';

/** One of the campaign's files. The browser fetches it, and shows the progress of a long one. */
export function DownloadLink({ path, query, children }: { path: string; query?: Query; children: ReactNode }) {
  const { api } = useCampaign();
  return (
    <a className="button" href={api.url(path, query)} download>
      {children}
    </a>
  );
}
