export function depthExceeds(node: unknown, limit: number): boolean {
  if (typeof node !== "object" || node === null) return false;
  return (
    limit === 0 ||
    Object.values(node).some((child) => depthExceeds(child, limit - 1))
  );
}
