// Runs examples/parts/browser/solo.py under Pyodide. In a worker, a thinking bot cannot freeze the page.
const PACE = 700; // milliseconds for a bot's move
let start, solo, timer;

async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function load(indexURL) {
  // Pyodide waits for ever if one of its large files fails, so get them into the cache first.
  let bytes = 0;
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) {
    const reader = (await fetched(indexURL + name)).body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      bytes += part.value.length;
      postMessage({ loading: "Fetching Python…", progress: 2 * Math.min(bytes / 12e6, 1) });
    }
  }
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  postMessage({ loading: "Starting Python…", progress: 2 });
  const pyodide = await loadPyodide({ indexURL });
  postMessage({ loading: "Loading durak-rules…", progress: 3 });
  for (const name of ["durak_rules.whl", "host.zip"]) {
    pyodide.unpackArchive(await (await fetched(name)).arrayBuffer(), "zip");
  }
  return pyodide.pyimport("parts.browser.solo").start;
}

function report(text) {
  postMessage({ report: text });
  if (!JSON.parse(text).bot || timer) return;
  timer = setTimeout(() => {
    timer = undefined;
    report(solo.move_a_bot());
  }, PACE);
  solo.think();
}

onmessage = async ({ data }) => {
  try {
    if (data.request) return report(solo.receive(data.request));
    start ??= await load(data.pyodide);
    const table = start(data.setup);
    if (typeof table === "string") return postMessage({ refused: table });
    clearTimeout(timer);
    timer = undefined;
    solo?.destroy();
    solo = table;
    postMessage({ started: true });
  } catch (error) {
    postMessage({ failed: error.message.trim().split("\n").at(-1) });
  }
};
