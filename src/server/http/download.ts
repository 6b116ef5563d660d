import type { FastifyReply } from 'fastify';

interface File {
  /** Any text, such as a campaign's name. */
  readonly name: string;
  readonly extension: string;
  readonly type: string;
}

/** Makes the answer a file to save, under a name that is safe in a header and on any disk. */
export function asDownload(reply: FastifyReply, { name, extension, type }: File): FastifyReply {
  const stem = name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'dracones';
  const encoded = encodeURIComponent(`${stem.toLowerCase()}.${extension}`);
  return reply.type(type).header('content-disposition', `attachment; filename*=UTF-8''${encoded}`);
}
