import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { request } from '../api/request.ts';
import { type HeldSeat, seatAddress } from '../campaign/place.ts';
import { gameNamed } from '../games/index.ts';
import { DialogButton, Empty, Loading, RefusalText, Section, Tag } from '../ui/index.ts';
import { withNews } from '../ui/use-title.ts';
import { Compass } from './compass.tsx';
import { ImportCampaign } from './import-campaign.tsx';
import { NewCampaign, SampleTables } from './new-campaign.tsx';
import { Page } from './page.tsx';

const REFRESH_MS = 60_000;

interface SeatSummary extends HeldSeat {
  readonly name: string;
  readonly game: string;
  readonly seatName: string;
  readonly gm: boolean;
  readonly awaited: boolean;
  readonly unread: number;
}

export default function Home() {
  const { data, error } = useQuery({
    queryKey: ['/api/browser'],
    queryFn: () => request<{ mayCreate: boolean; campaigns: SeatSummary[] }>('/api/browser'),
    refetchInterval: REFRESH_MS,
    refetchIntervalInBackground: true,
  });
  const seats = data?.campaigns.toSorted((one, other) => Number(other.awaited) - Number(one.awaited)) ?? [];
  const news = {
    awaited: seats.some((seat) => seat.awaited),
    unread: seats.reduce((sum, seat) => sum + seat.unread, 0),
  };

  return (
    <Page title={seats.length > 0 ? withNews('Your campaigns', news) : undefined}>
      <div className="hero">
        <Compass />
        <div className="stack tight">
          <h1>Pull up a chair.</h1>
          <p>
            Sheets, dice and secrets for rules-light role-playing games, played in one evening or over a year of posts.
          </p>
        </div>
      </div>
      <RefusalText>{error?.message}</RefusalText>
      {!data && !error && <Loading />}
      {data && (seats.length > 0 || !data.mayCreate) && (
        <Section level={2} title="Your campaigns">
          {seats.length === 0 && (
            <Empty>
              To play, open the invite that your GM sent you. To run a game, open the host’s link, which the server
              prints when it starts.
            </Empty>
          )}
          {seats.map((seat) => (
            <CampaignLink key={seat.seat} {...seat} />
          ))}
        </Section>
      )}
      {data?.mayCreate && (
        <>
          <Section level={2} title="Run a game">
            <div className="row">
              <DialogButton kind="primary" icon="plus" label="New campaign">
                {(close) => <NewCampaign onClose={close} />}
              </DialogButton>
              <ImportCampaign />
            </div>
          </Section>
          <Section level={2} title="Or look around first">
            <SampleTables />
          </Section>
        </>
      )}
    </Page>
  );
}

function CampaignLink(seat: SeatSummary) {
  return (
    <Link className="campaign-link card spread" href={seatAddress(seat)}>
      <div>
        <h3>{seat.name}</h3>
        <span className="muted small">
          {gameNamed(seat.game)?.name} · {seat.seatName}
          {seat.gm && seat.seatName !== 'GM' && ', GM'}
        </span>
      </div>
      {seat.unread > 0 && <Tag>{seat.unread} unread</Tag>}
      {seat.awaited && <Tag tone="urgent">Your move</Tag>}
    </Link>
  );
}
