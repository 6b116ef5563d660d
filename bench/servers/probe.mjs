// Loaded into each server under test, to say what the process has used so far.
process.on('message', (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({
    ...process.memoryUsage(),
    peakRss: process.resourceUsage().maxRSS * 1024,
    cpuMs: (user + system) / 1000,
  });
});
process.on('disconnect', () => process.exit());
process.channel.unref();
