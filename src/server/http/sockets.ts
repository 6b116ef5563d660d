import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../limits.ts';

/** A client has nothing to say but `ping`. */
const LONGEST_MESSAGE = 128;
const RESTARTING = 1012;
const CLOSE_WITHIN_MS = 1000;

function isBehind(socket: WebSocket): boolean {
  return socket.bufferedAmount > LIMITS.unsentBytes;
}

/** Drops a reader that has fallen behind, so that it cannot grow the server's memory. */
export function send(socket: WebSocket, text: string): void {
  if (isBehind(socket)) socket.terminate();
  else socket.send(text);
}

/** Says goodbye, without waiting long for a client that does not answer. */
export function hangUp(socket: WebSocket, code: number): void {
  socket.close(code);
  setTimeout(() => socket.terminate(), CLOSE_WITHIN_MS).unref();
}

export async function acceptSockets(app: FastifyInstance): Promise<void> {
  // Node takes its own listener off an upgrading socket, so a reset during our checks would end the process.
  app.server.on('upgrade', (_request, socket) => socket.on('error', () => socket.destroy()));
  await app.register(websocket, {
    options: { maxPayload: LONGEST_MESSAGE, autoPong: false },
    preClose(done) {
      clearInterval(heartbeat);
      for (const socket of server.clients) hangUp(socket, RESTARTING);
      server.close();
      done();
    },
  });

  const server = app.websocketServer;
  const silent = new WeakSet<WebSocket>();
  server.on('connection', (socket) => {
    socket.on('pong', () => silent.delete(socket));
    socket.on('ping', (data) => (isBehind(socket) ? socket.terminate() : socket.pong(data)));
    // A page cannot see the protocol's own pings, so it asks in text.
    socket.on('message', (message) => String(message) === 'ping' && send(socket, 'pong'));
  });

  // Keeps proxies from closing a quiet connection, and drops one whose other end has vanished.
  const heartbeat = setInterval(() => {
    for (const socket of server.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  }, LIMITS.heartbeatMs).unref();
}
