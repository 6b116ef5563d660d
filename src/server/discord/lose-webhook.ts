import { z } from 'zod/v4';
import { action, onlyGm } from '../../table/actions/action.ts';
import { DISCORD, webhookOf } from '../../table/notices/discord.ts';
import { addTodo } from '../../table/prompts/prompt.ts';

/** Not for seats to send: the table does this by itself when a webhook no longer works. */
export const loseWebhook = action({
  summary: 'Stops the notices to Discord, and tells the GM.',
  input: z.strictObject({ webhook: z.string() }),
  outsideUndo: true,
  may: onlyGm,
  run(table, { webhook }) {
    // The GM may have pasted a new one while the last message was on its way.
    if (webhookOf(table) !== webhook) return;
    table.remove(DISCORD, 'webhook');
    addTodo(
      table,
      'discord',
      'Notices to Discord have stopped, as the webhook no longer works. Paste a new one in the settings.',
    );
  },
});
