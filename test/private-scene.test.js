import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../src/games/index.ts';
import { startServer } from './support/server.js';

test.each(GAMES.map(({ id }) => id))(
  'in %s, a private scene is absent from another seat’s every route',
  async (game) => {
    const server = await startServer();
    onTestFinished(server.stop);
    const { gm, one, two } = await server.openTable(game, { sample: true });
    const [{ id: hero }, { id: friend }] = (await one.view()).characters;
    await one.act('character.claim', { character: hero });
    const browser = server.browser();
    await browser.request('POST', '/api/browser/seats', { body: { key: two.token } });

    /** Every GET that the API describes under a campaign and that needs no other id, so that none can be forgotten. */
    const { paths } = (await server.request('GET', '/api/openapi.json')).json;
    const reads = Object.keys(paths).flatMap(
      (path) => (paths[path].get && path.match(/^\/api\/campaigns\/\{campaign\}([^{]*)$/)?.[1]) ?? [],
    );
    reads.push('/feed?search=cellar', '/feed?limit=1', '/transcript?format=html', '/transcript?format=bbcode');
    async function allThatTwoReads() {
      const answers = { home: (await browser.request('GET', '/api/browser')).text };
      for (const read of reads) answers[read] = (await two.get(read)).text;
      return answers;
    }
    const before = await allThatTwoReads();
    const [inside, outside] = [await one.listen(), await two.listen()];

    const { scene } = await gm.act('scene.create', { title: 'The cellar', seats: [one.id] });
    const post = await one.action('post', { scene, text: 'In the cellar I find [[1d6]] skulls.', as: hero });
    await one.act('post.edit', { entry: post.id, text: 'In the damp cellar I find [[1d6]] skulls.' });
    const roll = await one.action('roll', { scene, notation: '1d20 # cellar' });
    await gm.act('undo', { action: roll.id, scene });
    await gm.act('post.request', { scene, seats: [one.id], text: 'What now, in the cellar?' });
    await gm.act('fight.start', { scene, fighters: [hero, friend] });
    expect(await allThatTwoReads()).toEqual(before);
    await gm.act('fight.end', { scene });
    await gm.act('scene.update', { scene, closed: true });
    expect(await allThatTwoReads()).toEqual(before);
    await Promise.all([inside.settled(), outside.settled()]);
    expect(inside.messages.join()).toContain('cellar');
    expect(outside.messages).toEqual([]);

    // Asking for it by id is answered just as asking for what never was.
    const probes = (sceneId, entry) => [
      ...[
        `/feed?scene=${sceneId}`,
        `/transcript?scene=${sceneId}`,
        `/feed/${entry}`,
        `/feed?before=${entry}`,
        `/feed?after=${entry}`,
      ].map(two.get),
      two.request('POST', '/read', { body: { entry } }),
      two.request('POST', '/preview', { body: { scene: sceneId, text: 'Hello?' } }),
      two.request('POST', '/preview', { body: { quote: entry, text: 'Hello?' } }),
      two.send('post', { scene: sceneId, text: 'Hello?' }),
      two.send('post', { quote: entry, text: 'Hello?' }),
      two.send('post.retract', { entry }),
      two.send('undo', { action: entry }),
    ];
    const answersTo = async (...ids) =>
      (await Promise.all(probes(...ids))).map(({ json }) => ({ ...json, id: undefined, at: undefined }));
    expect(await answersTo(scene, post.id)).toEqual(await answersTo('no-such-scene', 'no-such-entry'));

    expect(JSON.stringify(await two.feed())).not.toContain('cellar');
  },
);
