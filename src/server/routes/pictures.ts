import { randomUUID } from 'node:crypto';
import { fileTypeFromBuffer } from 'file-type';
import { z } from 'zod/v4';
import { refuse } from '../../common/refusal.ts';
import { id } from '../../table/actions/inputs.ts';
import { characters } from '../../table/characters/character.ts';
import { HANDOUT } from '../../table/handouts/handout.ts';
import type { Records } from '../../table/records/records.ts';
import { callerOf, readingOf } from '../access/guard.ts';
import { LIMITS } from '../limits.ts';
import { type Api, CAMPAIGN, type Services } from '../services.ts';
import { file } from './shapes.ts';

/** No SVG: it can carry script. */
const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];
/** Enough to tell these types, and too little for a deep look into some archive that only claims to be a picture. */
const SIGNATURE_BYTES = 4100;

async function typeOf(bytes: Buffer): Promise<string> {
  const found = await fileTypeFromBuffer(bytes.subarray(0, SIGNATURE_BYTES)).catch(() => undefined);
  const type = found?.mime === 'image/apng' ? 'image/png' : found?.mime;
  if (type && PICTURE_TYPES.includes(type)) return type;
  return refuse('not-a-picture', 'That file is not a picture that works here. Choose a PNG, JPEG, WebP or GIF.');
}

function picturesInUse(records: Records): string[] {
  const portraits = characters(records, () => true).flatMap(({ portrait }) => portrait ?? []);
  return [...portraits, ...records.list(HANDOUT).flatMap(({ picture }) => picture ?? [])];
}

export function pictureRoutes(api: Api, { store }: Services): void {
  async function hasRoom(campaign: string, bytes: Buffer): Promise<boolean> {
    const { count, size } = await store.pictures.usage(campaign);
    return count < LIMITS.picturesInCampaign && size + bytes.length <= LIMITS.pictureBytesInCampaign;
  }

  // What a sender calls the bytes counts for nothing.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));

  api.post(
    `${CAMPAIGN}/pictures`,
    {
      config: { who: 'seat' },
      bodyLimit: LIMITS.pictureBytes,
      schema: {
        summary: 'Upload a picture for a portrait or a handout',
        description: 'The body is a PNG, JPEG, WebP or GIF file.',
        response: { 201: z.object({ picture: z.string() }) },
      },
    },
    async (request, reply) => {
      const { campaign, open } = callerOf(request);
      const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      const picture = { id: randomUUID(), type: await typeOf(bytes), bytes };
      if (!(await hasRoom(campaign, bytes))) {
        await store.pictures.keepOnly(campaign, picturesInUse(open.records));
        if (!(await hasRoom(campaign, bytes)))
          refuse(
            'too-many-pictures',
            'This campaign has no room for more pictures. Remove a portrait or a handout’s picture first.',
          );
      }
      await store.pictures.add(campaign, picture);
      reply.code(201);
      return { picture: picture.id };
    },
  );

  api.get(
    `${CAMPAIGN}/pictures/:picture`,
    {
      config: { who: 'seat', viewAs: true },
      schema: {
        summary: 'Fetch a picture, if this seat may see a portrait or a handout that shows it',
        params: z.object({ campaign: id, picture: id }),
        describedAnswers: file(...PICTURE_TYPES),
      },
    },
    async (request, reply) => {
      const { campaign, picture: wanted } = request.params;
      const picture = readingOf(request).showsPicture(wanted) && (await store.pictures.find(campaign, wanted));
      if (!picture) refuse('not-found', 'There is no such picture here.');
      return reply.type(picture.type).header('cache-control', 'private, max-age=86400').send(picture.bytes);
    },
  );
}
