import { percent } from '../odds/percent.ts';

/**
 * Reports on standard error once work has taken a second: on one changing line, or now and then in a log.
 * `what` follows the percentage.
 */
export function progress(what: string): (done: number, total: number) => void {
  const { stderr } = process;
  const clearLine = stderr.isTTY ? '\r\x1b[K' : '';
  let dueAt = performance.now() + 1000;
  return (done, total) => {
    if (done >= total) stderr.write(clearLine);
    else if (performance.now() > dueAt) {
      dueAt = performance.now() + (stderr.isTTY ? 100 : 5000);
      stderr.write(`${clearLine}${percent(done / total, 0)} ${what}${stderr.isTTY ? '' : '\n'}`);
    }
  };
}
