import type { FastifyReply, FastifyRequest } from 'fastify';
import { needsOrigin } from '../http/origins.ts';
import { looksLikeSecret, newSecret } from './secrets.ts';

const PLAIN_COOKIE = 'dracones';
/** Browsers let no sibling domain and no plain-HTTP page plant a cookie with this prefix. */
const SECURE_COOKIE = '__Host-dracones';
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function tokenOf(request: FastifyRequest): string | undefined {
  return request.headers.authorization?.match(/^Bearer +(.+)$/i)?.[1];
}

function isSecure(request: FastifyRequest): boolean {
  return request.protocol === 'https' || request.headers.origin?.startsWith('https:') === true;
}

/** The secret that names the asking browser, if it has one and may be believed. */
export function browserOf(request: FastifyRequest): string | undefined {
  // Browsers send an origin with every write, and a wrong one has been refused by now.
  if (needsOrigin(request) && request.headers.origin === undefined) return undefined;
  const secret = request.cookies[SECURE_COOKIE] ?? (isSecure(request) ? undefined : request.cookies[PLAIN_COOKIE]);
  return secret !== undefined && looksLikeSecret(secret) ? secret : undefined;
}

/** Names the asking browser if it has no name yet, and renews its cookie. */
export function keepBrowser(request: FastifyRequest, reply: FastifyReply): string {
  const secret = browserOf(request) ?? newSecret();
  const secure = isSecure(request) || SECURE_COOKIE in request.cookies;
  reply.setCookie(secure ? SECURE_COOKIE : PLAIN_COOKIE, secret, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: COOKIE_SECONDS,
  });
  return secret;
}
