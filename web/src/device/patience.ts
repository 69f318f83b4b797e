const TICK = 250;

export class Overdue extends Error {}

/**
 * Wait for work, unless it gives no sign of life for so many seconds. It may ask for another limit.
 * Time is counted in ticks, so that none passes while the phone sleeps.
 */
export function within<Result>(
  seconds: number,
  work: (alive: (seconds?: number) => void) => Promise<Result>,
): Promise<Result> {
  let waited = 0;
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      if (++waited * TICK < seconds * 1000) return;
      clearInterval(timer);
      reject(new Overdue(`No answer in ${seconds} s`));
    }, TICK);
    work((limit = seconds) => ([waited, seconds] = [0, limit]))
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}
