import { refuse } from '../../common/refusal.ts';
import type { Store } from '../../store/index.ts';
import { hashOf, sameSecret } from './secrets.ts';

/** The host's right. A browser keeps it only while the key that it showed is still the host key. */
export class Host {
  readonly #credentials: Store['credentials'];
  readonly #key: string;

  constructor(store: Store, key: string) {
    this.#credentials = store.credentials;
    this.#key = key;
  }

  hasKey(key: string): boolean {
    return sameSecret(key, this.#key);
  }

  async hasBrowser(browser: string | undefined): Promise<boolean> {
    return browser !== undefined && (await this.#credentials.hostKeyOf(hashOf(browser))) === this.#proof(browser);
  }

  async admit(browser: string, key: string): Promise<void> {
    if (!this.hasKey(key)) {
      refuse('dead-link', 'That is not this table’s host link. Use the one that the server printed when it started.');
    }
    await this.#credentials.addHost(hashOf(browser), this.#proof(browser));
  }

  /** A host may have chosen a guessable key, so its hash is salted with a secret that the database lacks. */
  #proof(browser: string): string {
    return hashOf(browser + this.#key);
  }
}
