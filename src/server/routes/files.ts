import { Readable } from 'node:stream';
import { z } from 'zod/v4';
import { id } from '../../table/actions/inputs.ts';
import { notYours } from '../../table/actions/table.ts';
import { campaignPack } from '../../table/content/campaign-packs.ts';
import { settingsOf } from '../../table/settings.ts';
import { TRANSCRIPT_FORMATS, transcript } from '../../table/transcript/transcript.ts';
import { callerOf, readingOf } from '../access/guard.ts';
import { asDownload } from '../http/download.ts';
import { type Api, CAMPAIGN } from '../services.ts';
import { file } from './shapes.ts';

export function fileRoutes(api: Api): void {
  api.get(
    `${CAMPAIGN}/transcript`,
    {
      config: { who: 'seat', viewAs: true },
      schema: {
        summary: 'Download what this seat may read of the story',
        querystring: z.object({
          format: z.enum(['markdown', 'html', 'bbcode']).default('markdown'),
          scene: id.optional().describe('Every scene, if left out.'),
        }),
        describedAnswers: file(...Object.values(TRANSCRIPT_FORMATS).map(({ contentType }) => contentType)),
      },
    },
    async (request, reply) => {
      const reading = readingOf(request);
      const { name, scenes: all } = reading.view();
      const { scene } = request.query;
      const chosen = scene === undefined ? undefined : (all.find((one) => one.id === scene) ?? notYours());
      const format = TRANSCRIPT_FORMATS[request.query.format];
      const story = { title: name, scenes: chosen ? [chosen] : all, entries: (of: string) => reading.feed.whole(of) };
      const saved = { name: `${name} ${chosen?.title ?? ''}`, extension: format.extension, type: format.contentType };
      return asDownload(reply, saved).send(Readable.from(transcript(format, story), { objectMode: false }));
    },
  );

  api.get(
    `${CAMPAIGN}/characters/:character/export`,
    {
      config: { who: 'seat' },
      schema: {
        summary: 'Download a character, for `character.import`',
        params: z.object({ campaign: id, character: id }),
        describedAnswers: file('application/json'),
      },
    },
    async (request, reply) => {
      const { name, ...character } = readingOf(request).characterFile(request.params.character);
      return asDownload(reply, { name, extension: 'json', type: 'application/json' }).send(
        JSON.stringify(character, null, 2),
      );
    },
  );

  api.get(
    `${CAMPAIGN}/pack`,
    {
      config: { who: 'gm' },
      schema: {
        summary: 'Download the campaign’s content as a pack',
        querystring: z.object({ format: z.enum(['yaml', 'json']).default('yaml') }),
        describedAnswers: file('application/yaml', 'application/json'),
      },
    },
    async (request, reply) => {
      const { records, game } = callerOf(request).open;
      const { format } = request.query;
      const saved = { name: settingsOf(records).name, extension: format, type: `application/${format}; charset=utf-8` };
      return asDownload(reply, saved).send(campaignPack(records, game, format));
    },
  );
}
