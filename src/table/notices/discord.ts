import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { action, onlyGm } from '../actions/action.ts';
import { dropTodo } from '../prompts/prompt.ts';
import type { Kind, Records } from '../records/records.ts';

/** A credential: no view and no export holds it. */
export const DISCORD: Kind<{ readonly id: 'webhook'; readonly url: string }> = { name: 'discord', undoable: false };

export function webhookOf(records: Records): string | undefined {
  return records.get(DISCORD, 'webhook')?.url;
}

/** `origin` is the only one that a webhook may point at. */
export function discordActions(origin: string) {
  return {
    'discord.connect': action({
      summary: 'Sends public posts, rolls and pings to a Discord webhook from now on.',
      input: z.strictObject({ webhook: z.string().max(500) }),
      outsideUndo: true,
      may: onlyGm,
      run(table, { webhook }) {
        const url = URL.parse(webhook.trim());
        if (url?.origin !== origin || url.username || url.password || !/^\/[\w/.-]+$/.test(url.pathname)) {
          const hint = 'In Discord, open the channel’s settings, then Integrations, Webhooks, Copy Webhook URL.';
          refuse('not-a-webhook', `That is not a webhook at ${origin}. ${hint}`, 'webhook');
        }
        table.put(DISCORD, { id: 'webhook', url: url.href });
        dropTodo(table, 'discord');
      },
    }),
    'discord.disconnect': action({
      summary: 'Stops the notices to Discord.',
      input: z.strictObject({}),
      outsideUndo: true,
      may: onlyGm,
      run: (table) => table.remove(DISCORD, 'webhook'),
    }),
  };
}
