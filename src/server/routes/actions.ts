import { z } from 'zod/v4';
import { id } from '../../table/actions/inputs.ts';
import { previewPack } from '../../table/content/campaign-packs.ts';
import { postInput } from '../../table/posts/post.ts';
import { callerOf, readingOf } from '../access/guard.ts';
import { LIMITS } from '../limits.ts';
import { ENTRY } from '../reference/answers.ts';
import { type Api, CAMPAIGN } from '../services.ts';

const retryHeaders = z.looseObject({
  'idempotency-key': z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe('Repeat it to get the first answer again, so that a retry never rerolls.'),
});

const answer = z.object({
  id: z.string().describe('The action’s, for `undo` and `amend`.'),
  result: z
    .record(z.string(), z.unknown())
    .describe(
      'The id of what was made, such as `character`, `item` or `scene`, or how a roll went: `total`, `success`, `hit` and the like.',
    ),
});

const bodyLimit = LIMITS.actionBytes;

export function actionRoutes(api: Api): void {
  api.post(
    `${CAMPAIGN}/actions`,
    {
      config: { who: 'seat' },
      bodyLimit,
      schema: {
        summary: 'Do something at the table',
        description: 'The body is one of the actions. It is on disk before it is answered.',
        headers: retryHeaders,
        describedBody: { allOf: [{ $ref: '#/components/schemas/AnyAction' }] },
        response: { 200: answer },
      },
    },
    (request) => {
      const { open, seat } = callerOf(request);
      return open.act(seat, request.body, request.headers['idempotency-key']);
    },
  );

  api.post(
    `${CAMPAIGN}/preview`,
    {
      config: { who: 'seat', viewAs: true },
      bodyLimit,
      schema: {
        summary: 'See how a post would read',
        description: 'Nothing is saved or rolled. The answer is `null` if the reader would see none of it.',
        body: postInput.extend({ scene: id.optional() }),
        describedAnswers: { 200: { ...ENTRY, type: ['object', 'null'] } },
      },
    },
    (request) => readingOf(request).preview(callerOf(request).seat, request.body),
  );

  api.post(
    `${CAMPAIGN}/pack/preview`,
    {
      config: { who: 'gm' },
      bodyLimit,
      schema: {
        summary: 'See what `pack.add` would change',
        description: 'A refusal lists all the pack’s `mistakes`, each with its line and column.',
        body: z.strictObject({ text: z.string().describe('YAML or JSON.') }),
        describedAnswers: { 200: { type: 'object' } },
      },
    },
    async (request) => {
      const { records, game } = callerOf(request).open;
      return previewPack(records, game, request.body.text);
    },
  );
}
