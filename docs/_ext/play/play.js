// Carries text between the table's page and the worker that runs the host, and stores the game.
//
// The stored game belongs to the tab in which the reader last pressed Start or moved. Start stores its `setup`
// at once, beside the old game, which is still needed if the setup is refused. A move cancels a stored setup.
{
  const $ = (name) => document.getElementById(`play-${name}`);
  const KEY = "durak-rules game";
  const edited = new Set(); // the parts of the form that the reader has changed since the last Start
  let worker, refusal, tableInView;
  let ours; // the stored game or setup that this tab's game comes from
  let asked; // the one that the worker has been asked for, until it answers
  let unstored; // a browser's settings may forbid storage

  function stored() {
    try {
      return unstored ?? JSON.parse(localStorage.getItem(KEY)) ?? {};
    } catch {
      return {};
    }
  }

  function store(changes) {
    unstored = { ...stored(), ...changes };
    try {
      localStorage.setItem(KEY, JSON.stringify(unstored));
      unstored = undefined;
    } catch {
      show("This browser will not store the game, so it will be lost when you leave the page.");
    }
  }

  // Only the records count, so that choosing a language or a level takes no game away from another tab.
  const recordsIn = ({ files }) => String(Object.entries(files ?? {}).filter(([name]) => name.endsWith(".durak")));
  const isStored = (game) => (game.id ? game.id === stored().setup?.id : recordsIn(game) === recordsIn(stored()));

  function show(text, progress) {
    $("status").textContent = text;
    $("progress").hidden = progress === undefined;
    $("progress").value = progress ?? 0;
    $("start").disabled = progress !== undefined;
  }

  function stop(why) {
    worker.terminate();
    worker = ours = asked = undefined;
    $("game").hidden = true;
    show(why);
  }

  const fail = (cause) => stop(`The game could not run in this browser (${cause}). Check the connection, and reload the page.`);

  function receive({ data }) {
    if (data.loading) return show(data.loading, data.progress);
    if (data.failed) return fail(data.failed);
    if (data.refused) {
      if (asked.id && isStored(asked)) store({ setup: undefined });
      for (const name of ["seats", "level", "rules"]) edited.add($(name)); // so that the reader can correct them
      asked = undefined;
      return show((refusal = data.refused));
    }
    if (data.started) {
      [ours, asked] = [asked, undefined];
      show("");
      $("game").hidden = false;
      const { lang } = stored();
      // Unlike setting `src`, this adds no step for the browser's Back button.
      $("table").contentWindow.location.replace(`_play/table.html?solo${lang ? `&lang=${lang}` : ""}`);
      return $("table").scrollIntoView();
    }
    if (!isStored(ours)) return asked || stop("The game has gone on in another tab. Reload this page to continue it here.");
    const { messages, code, form, saved } = JSON.parse(data.report);
    store(ours.id ? { ...saved, setup: undefined } : saved); // first, so that no move is shown and then lost
    ours = saved;
    for (const message of messages) $("table").contentWindow.postMessage(JSON.stringify(message), location.origin);
    $("code").textContent = code;
    $("code").scrollTop = $("code").scrollHeight;
    if (!asked) fillIn(form);
  }

  function fillIn({ players, level, rules }) {
    if (!edited.has($("seats"))) $("seats").value = players;
    if (!edited.has($("level"))) $("level").value = level;
    if (!edited.has($("rules"))) for (const box of $("rules").querySelectorAll("input")) box.checked = rules[box.name] === JSON.parse(box.value);
  }

  // A refusal is past once the reader changes the form, or goes on with the old game.
  function clearRefusal() {
    if ($("status").textContent === refusal) show("");
  }

  function start(setup, text) {
    if (location.protocol === "file:") return show("Browsers run this page only from a server, not from a file. Try: nox -s play");
    if (!worker) {
      worker = new Worker("_play/worker.js", { type: "module" });
      worker.onmessage = receive;
      worker.onerror = (error) => fail(error.message ?? "the worker did not start");
    }
    asked = setup;
    show(text, 0);
    worker.postMessage({ setup: JSON.stringify(setup), pyodide: new URL($("setup").dataset.pyodide, location).href });
  }

  $("setup").onsubmit = (event) => {
    event.preventDefault();
    if (stored().playing && !confirm("Discard the game in progress, and start a new one?")) return;
    const ticked = [...$("rules").querySelectorAll(":checked")];
    const rules = Object.fromEntries(ticked.map((box) => [box.name, JSON.parse(box.value)]));
    const setup = { id: 1 + Math.random(), players: Number($("seats").value), level: $("level").value, rules };
    store({ setup });
    edited.clear();
    start(setup, "Starting…");
  };

  $("setup").oninput = ({ target }) => {
    edited.add(target.closest("select, #play-rules"));
    clearRefusal();
  };
  $("table").onload = () => ours && !$("table").contentDocument?.querySelector("#level option") && fail("the table did not load");
  // An option has one value at a time.
  $("rules").onchange = ({ target }) => {
    for (const box of $("rules").querySelectorAll(`[name="${target.name}"]`)) box.checked &&= box === target;
  };
  $("copy").onclick = () => {
    getSelection().selectAllChildren($("code"));
    navigator.clipboard?.writeText($("code").textContent).catch(() => {}); // it is selected all the same
  };
  addEventListener("message", (event) => {
    // The Back button may restore the table's page before there is a game. It is loaded again later.
    if (event.source !== $("table").contentWindow || !ours || asked) return;
    if ("move" in JSON.parse(event.data) && !ours.id && isStored(ours)) store({ setup: undefined });
    clearRefusal();
    worker.postMessage({ request: event.data });
  });
  // Turning a phone changes the height of the text above the table.
  new IntersectionObserver((entries) => (tableInView = entries.at(-1).intersectionRatio > 0.5), { threshold: 0.5 }).observe($("table"));
  matchMedia("(orientation: portrait)").onchange = () => tableInView && $("table").scrollIntoView({ behavior: "instant" });
  const { setup, files } = stored();
  if (setup || files) start(setup ?? { files }, "Resuming your game…");
}
