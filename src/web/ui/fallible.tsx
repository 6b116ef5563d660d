import { Component, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { Empty } from './section.tsx';

export function Failed() {
  return (
    <Empty action={<Button onClick={() => location.reload()}>Reload</Button>}>
      This part of the page could not be shown. Check your connection and reload: your drafts are kept.
    </Empty>
  );
}

interface FallibleProps {
  /** Shown instead of the children. It is given a way to try them again. */
  fallback?(retry: () => void): ReactNode;
  children: ReactNode;
}

/** Keeps a failure, such as a part of the page that could not be fetched, from blanking the rest. */
export class Fallible extends Component<FallibleProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return this.props.fallback?.(() => this.setState({ failed: false })) ?? <Failed />;
  }
}
