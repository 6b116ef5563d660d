import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useThemeSwitch } from '../look/theme.ts';
import { Button, Icon } from '../ui/index.ts';
import { useTitle } from '../ui/use-title.ts';
import './home.css';

/** The frame of every screen outside a campaign. */
export function Page({ title, children }: { title?: string; children: ReactNode }) {
  const theme = useThemeSwitch();
  useTitle(title);
  return (
    <>
      <header className="masthead">
        <Link className="wordmark" href="/">
          <Icon name="die" /> Dracones
        </Link>
        <Link className="button quiet" href="/odds">
          Odds
        </Link>
        <Button kind="quiet" icon={theme.icon} aria-label={theme.label} onClick={theme.onClick} />
      </header>
      <main className="page stack loose">{children}</main>
    </>
  );
}

/** A screen with one thing to say or ask, framed like the title of a map. */
export function Cartouche({ above, title, children }: { above?: string; title: string; children: ReactNode }) {
  return (
    <Page title={title}>
      <div className="cartouche stack">
        {above && <p className="rubric">{above}</p>}
        <h1>{title}</h1>
        {children}
      </div>
    </Page>
  );
}

export function DeadEnd({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Cartouche title={title}>
      <p>{children}</p>
      <Link className="button" href="/">
        Go to your campaigns
      </Link>
    </Cartouche>
  );
}
