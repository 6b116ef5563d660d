import { type RequestOptions, request } from './request.ts';

export type Query = Readonly<Record<string, string | number | undefined>>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** The routes of one campaign, as one of this browser's seats and perhaps through another's eyes. */
export interface CampaignApi {
  /** For links and pictures: `url('/transcript', { format: 'html' })`. It also makes a good query key. */
  url(path: string, query?: Query): string;
  get<Answer>(path: string, query?: Query): Promise<Answer>;
  send<Answer>(path: string, options: RequestOptions): Promise<Answer>;
}

export function campaignApi(campaign: string, who: { seat?: string; as?: string }): CampaignApi {
  const url = (path: string, query?: Query) =>
    withQuery(`/api/campaigns/${encodeURIComponent(campaign)}${path}`, { ...who, ...query });
  return {
    url,
    get: (path, query) => request(url(path, query)),
    send: (path, options) => request(url(path), options),
  };
}
