/** Runs `task` now, and again `everyMs` after each run. The function that it returns stops it and waits for it. */
export function repeat(everyMs: number, task: () => Promise<void>, onError: (error: unknown) => void) {
  let timer: NodeJS.Timeout | undefined;
  let running = run();

  async function run(): Promise<void> {
    await task().catch(onError);
    timer = setTimeout(() => {
      running = run();
    }, everyMs);
  }

  return async (): Promise<void> => {
    clearTimeout(timer);
    await running;
    clearTimeout(timer);
  };
}
