import { navigate, useSearch } from 'wouter/use-browser-location';
import { withQuery } from '../api/campaign-api.ts';
import type { Place } from './context.ts';

export interface HeldSeat {
  readonly campaign: string;
  readonly seat: string;
}

/** A browser can hold several seats of one campaign, so an address says which. */
export function seatAddress({ campaign, seat }: HeldSeat, place: Place = {}): string {
  return withQuery(`/c/${campaign}`, { seat, ...place });
}

/** An address that works for every seat that may read the entry. */
export function entryAddress(campaign: string, entry: { id: string; scene: string }): string {
  return withQuery(`/c/${campaign}`, { scene: entry.scene, entry: entry.id });
}

const read = (search: string): Place & { readonly seat?: string } => Object.fromEntries(new URLSearchParams(search));

export function usePlace() {
  return read(useSearch());
}

export function go(place: Place): void {
  const address = withQuery(location.pathname, { ...read(location.search), entry: undefined, ...place });
  // The state tells one visit from the next, so that going to the same entry twice scrolls to it twice.
  navigate(address, { replace: address === location.pathname + location.search, state: Date.now() });
}
