// Runs Python in a web worker, and passes each JSON request to bridge.py.

import "./ipad.js"; // First, because Pyodide looks as soon as it is imported.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import size from "./size.js";

const fail = (error) => postMessage({ failed: String(error) });
const download = fetch;
let received = 0, percent = 0;

// Each large file is stored compressed. Pyodide asks for its own through this too.
self.fetch = async (address) => {
  const reply = await download(`${address}.gzip`);
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      if (100 * received / size > percent + 1) postMessage({ percent: percent = 100 * received / size });
      output.enqueue(chunk);
    },
  });
  const headers = String(address).endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(reply.body.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter), { headers });
};

// If this fails, Pyodide only warns, and waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(fail);

async function start() {
  const archive = async (name) => (await fetch(new URL(`${name}.zip`, location))).arrayBuffer();
  const [python, libraries, course] = await Promise.all([
    loadPyodide({ indexURL: new URL(".", location).href, createPyodideModule }), archive("libraries"), archive("course"),
  ]);
  python.unpackArchive(libraries, "zip", { extractDir: "/libraries" });
  python.unpackArchive(course, "zip", { extractDir: "/course" });
  python.runPython("import sys; sys.dont_write_bytecode = True; sys.path[:0] = ['/course', '/libraries']");
  return python.pyimport("teachreg.site.bridge").answer;
}

start().then((answer) => {
  onmessage = ({ data }) => {
    try {
      postMessage({ reply: answer(data) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
  postMessage({ isReady: true });
}, fail);
