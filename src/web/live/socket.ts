import type { Push } from '../../table/view/push.ts';

const SEAT_REVOKED = 4401;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
const PING_EVERY_MS = 25_000;
const PATIENCE_MS = 6000;

interface SocketEvents {
  onOpen(): void;
  onPush(push: Push): void;
  /** The connection was lost, or an attempt at one failed. */
  onDrop(): void;
}

/** Keeps a WebSocket to `path` open until the function that it returns is called. */
export function keepConnected(path: string, events: SocketEvents): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let pause = FIRST_PAUSE_MS;

  function next(step: () => void, delay: number) {
    clearTimeout(timer);
    timer = setTimeout(step, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function drop(code?: number) {
    hangUp();
    events.onDrop();
    if (code === SEAT_REVOKED) return;
    // The jitter keeps a restarted server from meeting everyone at once.
    next(connect, pause * (0.5 + Math.random()));
    pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
  }

  /** A phone that slept or changed networks is never told that its connection has died, so it has to ask. */
  function ping() {
    socket?.send('ping');
    next(drop, PATIENCE_MS);
  }

  function connect() {
    socket = new WebSocket(location.origin.replace('http', 'ws') + path);
    next(drop, PATIENCE_MS);
    socket.onopen = () => {
      next(ping, PING_EVERY_MS);
      pause = FIRST_PAUSE_MS;
      events.onOpen();
    };
    socket.onmessage = ({ data }) => {
      next(ping, PING_EVERY_MS);
      if (data !== 'pong') events.onPush(JSON.parse(data));
    };
    socket.onclose = ({ code }) => drop(code);
  }

  function wake() {
    if (document.hidden) return;
    if (!socket) connect();
    else if (socket.readyState === WebSocket.OPEN) ping();
  }

  const listening = new AbortController();
  addEventListener('online', wake, listening);
  addEventListener('offline', () => drop(), listening);
  document.addEventListener('visibilitychange', wake, listening);
  connect();
  return () => {
    listening.abort();
    hangUp();
  };
}
