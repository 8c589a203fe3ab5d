// Carries text between the table's page and the worker that runs the host.
{
  const $ = (name) => document.getElementById(`play-${name}`);
  let worker;

  function show(text, progress) {
    $("status").textContent = text;
    $("progress").hidden = progress === undefined;
    $("progress").value = progress ?? 0;
    $("start").disabled = progress !== undefined;
  }

  function fail(cause) {
    worker.terminate();
    worker = undefined;
    $("game").hidden = true;
    show(`Python could not run in this browser (${cause}). Check the connection, and press Start again.`);
  }

  function receive({ data }) {
    if (data.loading) return show(data.loading, data.progress);
    if (data.failed) return fail(data.failed);
    if (data.refused) return show(data.refused);
    if (data.started) {
      show("");
      $("game").hidden = false;
      $("table").src = "_play/table.html?solo";
      return $("table").scrollIntoView();
    }
    const { messages, code } = JSON.parse(data.report);
    for (const message of messages) $("table").contentWindow.postMessage(JSON.stringify(message), location.origin);
    $("code").textContent = code;
  }

  $("setup").onsubmit = (event) => {
    event.preventDefault();
    if (location.protocol === "file:") return show("Browsers run this page only from a server, not from a file. Try: nox -s play");
    const ticked = [...$("rules").querySelectorAll(":checked")];
    const rules = Object.fromEntries(ticked.map((box) => [box.name, JSON.parse(box.value)]));
    const setup = JSON.stringify({ players: Number($("seats").value), level: $("level").value, rules });
    if (!worker) {
      worker = new Worker("_play/worker.js", { type: "module" });
      worker.onmessage = receive;
      worker.onerror = (error) => fail(error.message ?? "the worker did not start");
    }
    show("Starting…", 0);
    worker.postMessage({ setup, pyodide: new URL($("setup").dataset.pyodide, location).href });
  };

  // An option has one value at a time.
  $("rules").onchange = ({ target }) => {
    for (const box of $("rules").querySelectorAll(`[name="${target.name}"]`)) box.checked &&= box === target;
  };
  $("copy").onclick = () => {
    getSelection().selectAllChildren($("code"));
    navigator.clipboard?.writeText($("code").textContent).catch(() => {}); // it is selected all the same
  };
  addEventListener("message", (event) => {
    if (event.source === $("table").contentWindow) worker?.postMessage({ request: event.data });
  });
}
