import { useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { EntryView } from '../../table/feed/entry-view.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button, Dialog, Empty, Loading, RefusalText, TextField } from '../ui/index.ts';
import { Entry } from './entry.tsx';

const PAGE = 20;

export default function SearchDialog({ onClose }: { onClose(): void }) {
  const { view, api, go } = useCampaign();
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  const found = useInfiniteQuery({
    queryKey: [api.url('/feed', { search })],
    queryFn: ({ pageParam: before }) => api.get<{ entries: EntryView[] }>('/feed', { search, before, limit: PAGE }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ entries }) => entries[PAGE - 1]?.id,
    enabled: search !== '',
    gcTime: 0,
  });
  const entries = found.data?.pages.flatMap((page) => page.entries);

  return (
    <Dialog title="Search the story" wide onClose={onClose}>
      <form
        className="spread"
        onSubmit={(event) => {
          event.preventDefault();
          setSearch(typed.trim());
        }}
      >
        <TextField label="Words to find" hideLabel type="search" focusFirst value={typed} onChange={setTyped} />
        <Button type="submit" kind="primary">
          Search
        </Button>
      </form>
      <RefusalText>{found.error?.message}</RefusalText>
      {search === '' && <Empty>Find a name or a phrase in all that you may read, in every scene.</Empty>}
      {found.isLoading && <Loading />}
      <output>
        {entries?.length === 0 && <Empty>Nothing that you may read has “{search}” in it. Try fewer words.</Empty>}
      </output>
      <ul className="ledger">
        {entries?.map((entry) => (
          <li key={entry.id} className="stack tight">
            <Entry entry={entry} />
            <div>
              <Button
                small
                onClick={() => {
                  onClose();
                  go({ pane: 'story', scene: entry.scene, entry: entry.id });
                }}
              >
                Read it in {view.scenes.find(({ id }) => id === entry.scene)?.title}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {found.hasNextPage && (
        <Button busy={found.isFetching} onClick={() => found.fetchNextPage()}>
          Find earlier ones
        </Button>
      )}
    </Dialog>
  );
}
