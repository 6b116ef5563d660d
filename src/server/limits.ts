const MB = 1024 * 1024;

/** What one server takes, all well above real use. Limits on a campaign's own records are in `table/`. */
export const LIMITS = {
  /** Reads that need no seat, by address. A seat's own rate is a setting. */
  strangerReadsPerMinute: 600,
  /** Joining, creating campaigns and exchanging links, by address. */
  arrivalsPerMinute: 60,
  /** The body of a request that needs no seat. */
  strangerBytes: 16 * 1024,
  /** The body of an action or a preview, which may hold a whole pack. */
  actionBytes: 4 * MB,
  jsonValues: 50_000,
  jsonDepth: 32,
  pictureBytes: 5 * MB,
  picturesInCampaign: 5_000,
  pictureBytesInCampaign: 1024 * MB,
  /** Bodies that are being read or waiting their turn. */
  bodiesUnderWay: { free: 16 * 1024, seat: 16 * MB, server: 64 * MB },
  /** Answers that their readers have not yet taken. */
  answersUnderWay: { free: MB / 4, seat: 32 * MB, server: 96 * MB },
  /** A large body or answer that makes no progress for this long is cut off. */
  stalledMs: 60_000,
  connections: 10_000,
  socketsPerSeat: 20,
  /** Tokens, personal links and browsers. */
  keysPerSeat: 1_000,
  /** A reader this far behind is dropped. It catches up by fetching, when it comes back. */
  unsentBytes: MB,
  heartbeatMs: 30_000,
  /** Long enough to upload a big campaign on a slow line. */
  requestMs: 15 * 60_000,
  /** How long requests under way may take to finish once the server is told to stop. */
  drainMs: 10_000,
} as const;
