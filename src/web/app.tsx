import { lazy, Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { CampaignPage } from './campaign/campaign-page.tsx';
import { DeadEnd, Page } from './home/page.tsx';
import { HostLink, JoinLink, SeatLink } from './home/secret-links.tsx';
import { Fallible } from './ui/fallible.tsx';
import { Loading } from './ui/index.ts';

const Home = lazy(() => import('./home/home.tsx'));
const OddsPage = lazy(() => import('./odds/odds-page.tsx'));

export function App() {
  return (
    <Fallible>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/host" component={HostLink} />
          <Route path="/seat" component={SeatLink} />
          <Route path="/join" component={JoinLink} />
          <Route path="/c/:id">{({ id }) => <CampaignPage key={id} id={id} />}</Route>
          <Route path="/odds">
            <Page title="Odds">
              <OddsPage />
            </Page>
          </Route>
          <DeadEnd title="Here be dragons">The map ends here: there is nothing at this address.</DeadEnd>
        </Switch>
      </Suspense>
    </Fallible>
  );
}
