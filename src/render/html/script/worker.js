// Runs the engine, away from the page, which so stays responsive and can end it. See `web/exports.rs`.

/** @type {{memory: WebAssembly.Memory, reserve: (length: number) => number, work: () => number}} */
let engine;

/** @param {string} packed */
async function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacker = new DecompressionStream("deflate");
  const writer = unpacker.writable.getWriter();
  const [wasm] = await Promise.all([new Response(unpacker.readable).arrayBuffer(), writer.write(bytes), writer.close()]);
  engine = /** @type {typeof engine} */ ((await WebAssembly.instantiate(wasm)).instance.exports);
}

/**
 * The memory may move while the engine runs, so it is asked for after the address.
 * @type {(length: number) => Uint8Array}
 */
function message(length) {
  const address = engine.reserve(length);
  return new Uint8Array(engine.memory.buffer, address, length);
}

addEventListener("message", async ({ data: { packed, job } }) => {
  try {
    if (packed) await unpack(packed);
    const bytes = new TextEncoder().encode(JSON.stringify(job));
    message(bytes.length).set(bytes);
    postMessage(JSON.parse(new TextDecoder().decode(message(engine.work()))));
  } catch (error) {
    // Each browser has its own name for a stack overflow.
    postMessage({ ended: /stack|recursion/i.test(String(error)) ? "tooDeep" : "failed" });
  }
});
