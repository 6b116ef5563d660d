import { build } from 'vite';

/** So that no test ever meets a stale page. */
export default async function buildPage() {
  await build({ logLevel: 'warn' });
}
