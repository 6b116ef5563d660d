import { useEffect } from 'react';

export function useTitle(title: string | undefined) {
  useEffect(() => {
    document.title = title ? `${title} · Dracones` : 'Dracones';
  }, [title]);
}

/** Puts what needs attention first, where even a narrow tab shows it. */
export function withNews(title: string, { awaited, unread }: { awaited: boolean; unread: number }): string {
  return `${unread > 0 ? `(${unread}) ` : ''}${awaited ? 'Your move · ' : ''}${title}`;
}
