/** A change for the store, with nothing in it but `parts`. */
export function change(campaign, version, parts = {}) {
  return { campaign, version, records: [], entries: [], journal: [], notices: [], wakeAt: null, ...parts };
}

export function entry(seq, parts = {}) {
  return { id: `entry-${seq}`, seq, scene: 'main', data: { seq }, words: '', ...parts };
}

/** Makes these empty campaigns in the store, and returns it. */
export async function withCampaigns(store, ...ids) {
  for (const id of ids) await store.campaigns.create({ id, game: 'chess', invite: `to-${id}` });
  return store;
}
