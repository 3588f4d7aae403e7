// Browsers seek in sound and video by asking for ranges of bytes.

/** The part of a stored file that a request asks for. A range that it cannot read gets the whole file. */
export async function inRange(
  request: Request,
  whole: Response,
): Promise<Response> {
  const range = request.headers.get("range") ?? "";
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!first && !last) return whole;

  const file = await whole.blob();
  const { size } = file;
  // With no first byte, the number counts from the end.
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, size) : size;
  if (start >= end)
    return new Response(null, {
      status: 416,
      headers: { "content-range": `bytes */${size}` },
    });
  return new Response(file.slice(start, end, file.type), {
    status: 206,
    headers: {
      "content-range": `bytes ${start}-${end - 1}/${size}`,
      "content-length": String(end - start),
    },
  });
}
