// Carries text between the table's page and the worker that runs the host, and stores the game.
{
  const $ = (name) => document.getElementById(`play-${name}`);
  const KEY = "durak-rules game";
  let worker, playing, refusal, tableInView;
  let ours; // what this tab's game has last read or written
  let asked; // the game that the worker has been asked for, until it answers
  let starting; // that game, until its first report
  let level; // the table's, as last reported

  // A browser's settings may forbid storage. The game then lasts only as long as the page.
  function stored() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  }

  function store(text) {
    try {
      localStorage.setItem(KEY, text);
      ours = text;
    } catch {
      show("This browser will not store the game, so it will be lost when you leave the page.");
    }
  }

  function storedGame() {
    try {
      return JSON.parse(stored());
    } catch {
      return null;
    }
  }

  function show(text, progress) {
    $("status").textContent = text;
    $("progress").hidden = progress === undefined;
    $("progress").value = progress ?? 0;
    $("start").disabled = progress !== undefined;
  }

  function stop(why) {
    worker.terminate();
    worker = playing = asked = undefined;
    $("game").hidden = true;
    show(why);
  }

  const fail = (cause) => stop(`Python could not run in this browser (${cause}). Check the connection, and reload the page.`);

  function receive({ data }) {
    if (data.loading) return show(data.loading, data.progress);
    if (data.failed) return fail(data.failed);
    if (data.refused) {
      const { held } = asked;
      asked = undefined;
      refuse(data.refused);
      for (const report of held) if (worker) receive(report);
      return;
    }
    if (data.started) {
      [ours, starting, asked] = [asked.stored, asked, undefined];
      show("");
      $("game").hidden = false;
      const lang = storedGame()?.lang;
      // Unlike setting `src`, this adds no step for the browser's Back button.
      $("table").contentWindow.location.replace(`_play/table.html?solo${lang ? `&lang=${lang}` : ""}`);
      return $("table").scrollIntoView();
    }
    // The old game counts again only if the new one is refused.
    if (asked) return asked.held.push({ data });
    // A confirmed Start replaces whatever is stored by now.
    if (stored() !== ours && !starting?.isNew) return stop("The game has gone on in another tab. Reload this page to continue it here.");
    const { messages, code, form, saved } = JSON.parse(data.report);
    playing = saved.playing;
    store(JSON.stringify(saved)); // first, so that no move is shown and then lost
    for (const message of messages) $("table").contentWindow.postMessage(JSON.stringify(message), location.origin);
    $("code").textContent = code;
    $("code").scrollTop = $("code").scrollHeight;
    if (starting) fillIn(form);
    if (form.level !== level) $("level").value = level = form.level;
    starting = undefined;
  }

  function fillIn({ players, rules }) {
    $("seats").value = players;
    level = undefined;
    for (const box of $("rules").querySelectorAll("input")) box.checked = rules[box.name] === JSON.parse(box.value);
  }

  // A refusal is past once the reader changes the form, or goes on with the old game.
  function refuse(why) {
    refusal = why;
    show(why);
  }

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
    asked = { stored: stored(), isNew: !setup.files, held: [] };
    show(text, 0);
    worker.postMessage({ setup: JSON.stringify(setup), pyodide: new URL($("setup").dataset.pyodide, location).href });
  }

  $("setup").onsubmit = (event) => {
    event.preventDefault();
    if ((playing || storedGame()?.playing) && !confirm("Discard the game in progress, and start a new one?")) return;
    const ticked = [...$("rules").querySelectorAll(":checked")];
    const rules = Object.fromEntries(ticked.map((box) => [box.name, JSON.parse(box.value)]));
    start({ players: Number($("seats").value), level: $("level").value, rules }, "Starting…");
  };

  $("setup").oninput = clearRefusal;
  // An option has one value at a time.
  $("rules").onchange = ({ target }) => {
    for (const box of $("rules").querySelectorAll(`[name="${target.name}"]`)) box.checked &&= box === target;
  };
  $("copy").onclick = () => {
    getSelection().selectAllChildren($("code"));
    navigator.clipboard?.writeText($("code").textContent).catch(() => {}); // it is selected all the same
  };
  addEventListener("message", (event) => {
    if (event.source !== $("table").contentWindow) return;
    clearRefusal();
    worker?.postMessage({ request: event.data });
  });
  // Turning a phone changes the height of the text above the table.
  new IntersectionObserver((entries) => (tableInView = entries.at(-1).intersectionRatio > 0.5), { threshold: 0.5 }).observe($("table"));
  matchMedia("(orientation: portrait)").onchange = () => tableInView && $("table").scrollIntoView({ behavior: "instant" });
  if (storedGame()?.files) start({ files: storedGame().files }, "Resuming your game…");
}
