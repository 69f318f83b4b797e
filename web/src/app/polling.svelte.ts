/** Repeat something for as long as the calling component is mounted. */
export function every(seconds: number, work: () => unknown): void {
  $effect(() => {
    const timer = setInterval(work, seconds * 1000);
    return () => clearInterval(timer);
  });
}
