const SENTENCES = {
  'disk-full': 'The server’s disk is full, so nothing can be saved. Ask the host to free some space, then try again.',
  'disk-failed': 'The server cannot write to its disk, which may be full. Ask the host to look, then try again.',
  'database-busy': 'Another program is using the server’s database. Try again in a moment.',
  'database-damaged': 'The database is damaged. The host can bring back a backup with “dracones restore”.',
  'database-lost': 'The server cannot use its database just now. Try again in a moment; if it lasts, tell the host.',
};

/** The store cannot work for now. Nothing needs restarting: the same call works once the cause has gone. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable';
  readonly code: keyof typeof SENTENCES;

  constructor(code: keyof typeof SENTENCES, cause: unknown) {
    super(SENTENCES[code], { cause });
    this.code = code;
  }
}
