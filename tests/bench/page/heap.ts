import type { Phone } from "./phone.ts";

/** The megabytes of the heap that are V8's bytecode, machine code and the tables that go with them. */
async function compiledCode({ cdp }: Phone) {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  cdp.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await cdp.send("HeapProfiler.takeHeapSnapshot");
  cdp.off("HeapProfiler.addHeapSnapshotChunk", collect);

  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (types[type][nodes[at + type]] === "code") bytes += nodes[at + size];
  return bytes / 1e6;
}

/** The heap once all the code has arrived, and twice more, each time after this many lines have been shown one by one. */
export async function heapOver(phone: Phone, url: string, lines: number) {
  await phone.page.goto(url);
  await phone.page.evaluate(() => reader.start());
  await phone.settled();
  const readings = [];
  for (const turn of [0, 1, 2]) {
    if (turn > 0)
      await phone.page.evaluate((count) => reader.read(count), lines);
    const all = await phone.heap();
    readings.push({
      lines: turn * lines,
      all,
      code: await compiledCode(phone),
    });
  }
  return readings;
}
