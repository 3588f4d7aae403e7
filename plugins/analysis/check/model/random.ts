/** Numbers from 0 up to 1, by Park and Miller's generator: the same on every run. */
export function randomNumbers(): () => number {
  let noise = 1;
  return () => (noise = (noise * 48_271) % 2_147_483_647) / 2_147_483_647;
}
