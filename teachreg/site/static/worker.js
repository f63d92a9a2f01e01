// Python, off the page's thread. It is sent JSON and answers in JSON.

const PYTHON = new URL("../python/", import.meta.url);

async function started() {
  const packages = fetch(new URL("packages.zip", PYTHON)).then((reply) => {
    if (!reply.ok) throw new Error(`packages.zip: ${reply.status}`);
    return reply.arrayBuffer();
  });
  const loading = import(new URL("pyodide.mjs", PYTHON)).then(({ loadPyodide }) => loadPyodide({ indexURL: PYTHON.href }));
  let steps = 0;
  const counted = (step) => step.then((value) => { postMessage({ steps: ++steps }); return value; });
  const [python, archive] = await Promise.all([counted(loading), counted(packages)]);
  python.unpackArchive(archive, "zip", { extractDir: "/packages" });
  postMessage({ steps: ++steps });
  python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/packages')");
  return python.pyimport("teachreg.site.bridge").answer;
}

started().then((answer) => {
  onmessage = ({ data }) => {
    try {
      postMessage({ reply: answer(data) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
  postMessage({ isReady: true });
}, (error) => postMessage({ failed: String(error) }));
