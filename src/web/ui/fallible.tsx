import { Component, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Empty } from './section.tsx';

/** Keeps a failure, such as a part of the page that could not be fetched, from blanking the rest. */
export class Fallible extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Empty action={<Button onClick={() => location.reload()}>Reload</Button>}>
        This part of the page could not be shown. Reloading loses nothing: your drafts are kept.
      </Empty>
    );
  }
}
