import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Why Discord would refuse this message, by its documented limits. */
function breaksContract({ content, allowed_mentions: mentions }) {
  return !content || content.length > 2000 || mentions?.users?.length > 100;
}

/**
 * A stand-in for Discord on loopback, until the test ends. It answers with each of `script` in turn, and after those as
 * Discord does when all is well. `requests` holds all that came, and `delivered` the messages that it accepted.
 */
export async function standInForDiscord() {
  const discord = { script: [], requests: [], delivered: [] };
  const server = createServer(async (request, response) => {
    const message = await json(request);
    const usual = breaksContract(message) ? { status: 400 } : { status: 200 };
    const { status, headers, body = {}, hangUp } = discord.script.shift() ?? usual;
    discord.requests.push({ url: request.url, at: Date.now(), message });
    if (hangUp) return request.socket.destroy();
    if (status === 200) discord.delivered.push(message);
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const text = () => discord.delivered.map(({ content }) => content).join('\n');
  return Object.assign(discord, { origin, webhook: `${origin}/api/webhooks/123/secret-token`, text });
}
