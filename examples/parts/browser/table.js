// The page knows no rule: it draws the view that it is sent, and offers the moves that come with it.
const query = new URLSearchParams(location.search);
const lang = (query.get("lang") ?? navigator.language).startsWith("ru") ? "ru" : "en";
const says = {
  en: {
    title: "Durak", other: "Русский", more: "Log", easy: "Easy bots", medium: "Medium bots", hard: "Hard bots",
    resign: "Resign", sure: "Resign this game?", leave: "Leave", sureToLeave: "Leave this game?",
    deal: "Deal again", you: "You", partner: "partner", level: "Level of the bots", hand: "Your hand", table: "Table",
    clock: "Seconds left", isTrump: "trump", turnedUp: "turned up", open: "not beaten", beaten: "beaten by the",
    cards: (count) => `${count} card${count === 1 ? "" : "s"}`,
    stock: "Stock", discard: "Discard", trump: "Trump", tally: "Times the fool", places: "Places", transfers: "can transfer",
    attacks: "attacks", defends: "defends", takes: "takes", passed: "passed", out: "out", left: "has left", fool: "fool",
    changed: "The table has just changed. Choose again.", tooLate: "Too late: your time ran out.", next: "Buttons after your cards",
    absent: "away", toBot: "Let a bot play for", takeBack: "Take my seat back",
    lost: "No connection to the table. Trying again…", unknown: "This link is not for this table.",
  },
  ru: {
    title: "Дурак", other: "English", more: "Ходы", easy: "Слабые боты", medium: "Средние боты", hard: "Сильные боты",
    resign: "Сдаться", sure: "Сдаться?", leave: "Выйти", sureToLeave: "Выйти из партии?",
    deal: "Новая партия", you: "Вы", partner: "напарник", level: "Уровень ботов", hand: "Ваши карты", table: "Стол",
    clock: "Осталось секунд", isTrump: "козырь", turnedUp: "под колодой", open: "без ответа", beaten: "сверху",
    cards: (count) => `карт: ${count}`,
    stock: "Колода", discard: "В отбое", trump: "Козырь", tally: "В дураках", places: "Места", transfers: "можно перевести",
    attacks: "ходит", defends: "отбивается", takes: "берёт", passed: "пас", out: "вне игры", left: "не играет", fool: "дурак",
    changed: "На столе только что всё изменилось. Выберите снова.", tooLate: "Поздно: ваше время вышло.", next: "Кнопки после карт",
    absent: "не здесь", toBot: "Отдать боту место:", takeBack: "Вернуться на место",
    lost: "Нет связи со столом. Пробуем снова…", unknown: "Ссылка не подходит к этому столу.",
  },
}[lang];
const SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
const FINGER = 32; // the narrowest strip of an overlapped card that can be tapped, in pixels
const SPOKEN_LINES = 16; // enough for everything that one move can set off
const MOMENT = 700; // milliseconds that a person needs to notice a change and hold back a tap
const SECOND_TAP = 1100; // milliseconds in which a tap on the same spot may be a repeat of the last one
const UNKNOWN_TOKEN = 4001;

const $ = (id) => document.getElementById(id);
let table, tableCameAt; // the last message of type "table"
let send, offline, refusalTimer;
let chosen = []; // the cards selected in the hand, until the player or the clock moves
let slots = []; // the cards of the hand, and those played from it in this bout, whose places stay empty
let sent; // the last move that the player chose
let timedOutAt = -Infinity; // when the clock last moved for the player

// Text goes in as text nodes, never as HTML.
function el(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

// A screen reader reads this name in place of the signs and numbers inside the node.
function named(node, ...parts) {
  for (const child of node.children) child.ariaHidden = true;
  return Object.assign(node, { role: "img", ariaLabel: parts.filter(Boolean).join(", ") });
}

const rankOf = (code) => table.ranks[code.slice(0, -1)] ?? code.slice(0, -1);
const nameOf = (seat) => (seat === table.view.seat ? says.you : table.names[seat]);
const offered = () => (offline ? [] : table.moves);
const movesWith = (...codes) => offered().filter((move) => codes.every((code) => table.cards[move].includes(code)));
const seatNode = (seat) => document.querySelector(`.seat[data-seat="${seat}"]`);
const isSwap = (move) => / swap /.test(move);
const onlyMove = (code) => (movesWith(code).length === 1 ? movesWith(code).find((move) => !isSwap(move)) : undefined);

function play(move) {
  send({ move: (sent = move), game: table.game, ply: table.view.ply });
  select([]);
}

function card(code, extra = "", tag = "span") {
  const suit = code.at(-1), trump = suit === table.view.trump ? "trump" : "";
  const corner = el("b", "", `${rankOf(code)}\n${SIGNS[suit]}`);
  const node = el(tag, `card ${suit} ${trump} ${extra}`, corner, el("i", "", SIGNS[suit]));
  for (const child of node.children) child.ariaHidden = true;
  node.dataset.card = code;
  return node;
}

// Buttons that stay are kept, so that a bot's move takes away neither the focus nor a tap in progress.
function keepButtons(parent, keys, make) {
  const old = new Map([...parent.children].map((node) => [node.dataset.key, node]));
  for (const [key, node] of old) if (!keys.includes(key)) node.remove();
  return keys.map((key, at) => {
    const node = old.get(key) ?? make(key);
    node.dataset.key = key;
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
    return node;
  });
}

function roleOf(seat) {
  const v = table.view;
  if (table.left.includes(seat)) return "left";
  if (v.outcome && (v.outcome.losers ?? [v.outcome.fool]).includes(seat)) return "fool";
  if (v.out.includes(seat)) return "out";
  if (v.outcome) return "";
  if (seat === v.defender) return v.taking ? "takes" : "defends";
  return v.passed.includes(seat) ? "passed" : seat === v.attacker ? "attacks" : "";
}

function seatBox(seat) {
  const v = table.view, role = roleOf(seat), friend = table.team.includes(seat);
  const partner = friend && v.seat !== null ? says.partner : "";
  const box = el("div", "seat",
    el("strong", "", nameOf(seat), el("span", "count", v.hand_sizes[seat])),
    el("span", `role ${role}`, says[role] ?? partner), el("span", "clock"));
  box.dataset.seat = seat;
  box.title = partner;
  named(box, nameOf(seat), partner, says.cards(v.hand_sizes[seat]), says[role], table.absent.includes(seat) && says.absent);
  box.classList.toggle("friend", friend);
  box.classList.toggle("gone", role === "left");
  box.classList.toggle("waiting", v.waiting_for.includes(seat));
  return box;
}

const seatsFromMine = () => table.names.map((_, step) => ((table.view.seat ?? 0) + step) % table.view.players);

// Play goes clockwise: from the viewer, up the left side, across the top and down the right side.
function drawSeats() {
  const boxes = seatsFromMine().filter((seat) => seat !== table.view.seat || table.left.includes(seat)).map(seatBox);
  const side = boxes.length < 4 ? 0 : boxes.length < 6 ? 1 : 2;
  $("left").replaceChildren(...boxes.slice(0, side));
  $("across").replaceChildren(...boxes.slice(side, boxes.length - side));
  $("right").replaceChildren(...boxes.slice(boxes.length - side));
  document.body.classList.toggle("round", side > 0);
}

function drawPiles() {
  const v = table.view;
  const turnedUp = v.stock_size ? card(v.trump_card, v.stock_size > 1 ? "turned" : "") : el("span", "card empty", SIGNS[v.trump]);
  $("stock").replaceChildren(turnedUp, v.stock_size > 1 ? el("span", "card back") : "",
    el("span", "", `${SIGNS[v.trump]} ${table.trump}`), el("span", "", `${says.stock}: ${v.stock_size}`));
  $("stock").title = `${says.trump}: ${table.trump}`;
  named($("stock"), $("stock").title, `${says.stock}: ${v.stock_size}`, v.stock_size && `${says.turnedUp}: ${table.card_names[v.trump_card]}`);
  $("discard").replaceChildren(el("span", "", `${says.discard}: ${v.discard_size}`));
}

function pairBox({ attack, defense }) {
  const by = table.view.players > 2 && attack in table.laid_by ? nameOf(table.laid_by[attack]) : "";
  const box = el("div", defense ? "pair" : "pair open", card(attack), defense ? card(defense) : "", by && el("span", "by", by));
  return named(box, table.card_names[attack], defense ? `${says.beaten} ${table.card_names[defense]}` : says.open);
}

// Returns the cards that were not on the table before.
function drawPairs() {
  // The view's table is already empty when a bout ends; its event has the last pairs. They stay
  // for a moment, unless the viewer has taken them and so sees them in the hand.
  const v = table.view, ended = table.events.find((event) => event.type === "bout_ended");
  const taken = ended && ended.taken_by !== null;
  const pairs = taken && ended.taken_by === v.seat ? [] : (ended ?? v).table;
  const cardsLying = () => [...$("pairs").querySelectorAll(".card")], before = cardsLying().map((node) => node.dataset.card);
  $("pairs").replaceChildren(...pairs.map(pairBox));
  $("pairs").ariaHidden = $("pairs").classList.toggle("cleared", Boolean(taken || (ended && !v.outcome)));
  return table.fresh ? [] : cardsLying().filter((node) => !before.includes(node.dataset.card));
}

function flyIn(node) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const from = (seatNode(table.laid_by[node.dataset.card]) ?? $("hand")).getBoundingClientRect(), to = node.getBoundingClientRect();
  const translate = `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;
  node.animate([{ translate, scale: 0.5 }, {}], { duration: 400, easing: "ease-out" });
}

function drawNotes() {
  $("late").textContent = table.late;
  // A phone has no room for the log, so it shows the last move, or before the first the rules.
  const latest = table.latest || ($("log").querySelector(".deal")?.textContent ?? table.rules);
  $("latest").textContent = table.late.endsWith(latest) ? "" : latest;
  $("latest").classList.toggle("rules", latest === table.rules);
  const losses = seatsFromMine().filter((seat) => table.tally[seat]).map((seat) => `${nameOf(seat)} – ${table.tally[seat]}`.replaceAll(" ", "\u00a0"));
  $("tally").textContent = losses.length ? `${says.tally}: ${losses.join(", ")}` : "";
}

// Tied players share a place, and the next place skips as many: 1, 2, 2, 4.
function drawPlaces() {
  const items = table.places.map((seats, at) =>
    el("li", seats.includes(table.view.seat) ? "yours" : "",
      el("b", "", table.places.slice(0, at).flat().length + 1), " ", seats.map(nameOf).join(", ")));
  $("places").replaceChildren(...items);
  $("places").hidden = !items.length;
}

function drawLog() {
  const lines = table.log.map((line, at) => el("li", table.log_kinds[at], line));
  $("rules").textContent = table.rules;
  if (table.fresh) $("log").replaceChildren();
  $("log").append(...lines);
  $("log").scrollTop = $("log").scrollHeight;
}

// The log is hidden on a phone, so a screen reader gets its own copy. The status line tells the result.
function speak() {
  if (table.fresh) $("spoken").replaceChildren();
  say(table.fresh ? [$("stock").ariaLabel, table.latest] : table.log.filter((_, at) => table.log_kinds[at] !== "game_ended"));
}

function say(lines) {
  $("spoken").append(...lines.filter(Boolean).map((line) => el("p", "", line)));
  while ($("spoken").children.length > SPOKEN_LINES) $("spoken").firstChild.remove();
}

// A card with one use is played at once, unless that is a swap. Any other joins the selection, or else starts a new one.
function tapCard(code) {
  if (onlyMove(code)) play(onlyMove(code));
  else if (chosen.includes(code)) select(chosen.filter((each) => each !== code));
  else select(movesWith(code, ...chosen).length ? [...chosen, code] : [code]);
}

function select(codes) {
  chosen = codes;
  drawControls("selection");
  const labels = selectedMoves().map((move) => table.labels[move]);
  if (labels.length) say([`${says.next}: ${labels.join("; ")}`]);
}

const selectedMoves = () => (chosen.length ? movesWith(...chosen).filter((move) => table.cards[move].length === chosen.length) : []);

function cardButton(code) {
  const node = Object.assign(card(code, "", "button"), { onclick: () => tapCard(code) });
  node.append(el("span", "for-ears"));
  return node;
}

function drawHand() {
  const v = table.view, trumpsLast = v.hand.toSorted((a, b) => a.endsWith(v.trump) - b.endsWith(v.trump));
  if (!v.table.length || !v.hand.every((code) => slots.includes(code))) slots = trumpsLast;
  for (const node of keepButtons($("hand"), trumpsLast, cardButton)) {
    const code = node.dataset.card, transfers = movesWith(code).some((move) => / (transfer|show) /.test(move));
    const selected = node.classList.toggle("chosen", chosen.includes(code));
    node.disabled = !movesWith(code).length;
    node.ariaPressed = node.disabled || onlyMove(code) ? null : selected;
    node.dataset.meaning = table.labels[onlyMove(code)] ?? "select";
    node.classList.toggle("transfers", transfers);
    const trump = node.classList.toggle("trump", code.endsWith(v.trump));
    node.lastChild.textContent = [table.card_names[code], trump && says.isTrump, transfers && says.transfers].filter(Boolean).join(", ");
  }
  $("hand").classList.toggle("choosing", offered().length > 0);
  $("hand").classList.toggle("gone", table.left.includes(v.seat));
}

// Each kind of button has a place of its own.
function drawActions(seated) {
  const v = table.view, moveButton = (move) => [table.labels[move], () => play(move)];
  const choices = selectedMoves().filter((move) => !isSwap(move)).map(moveButton);
  if (seated && v.outcome) choices.push([says.deal, () => send({ deal_after: table.game })]);
  const awaited = table.absent.find((seat) => seated && seat !== v.seat && v.waiting_for.includes(seat));
  const seating = awaited === undefined ? [] : [[`${says.toBot} ${nameOf(awaited)}`, () => send({ bot_for: awaited })]];
  if (table.replaced && !offline) seating.push([says.takeBack, () => send({ take_back: true })]);
  const places = { choices, seating, decline: offered().filter((move) => !table.cards[move].length).map(moveButton), swap: offered().filter(isSwap).map(moveButton) };
  for (const [id, buttons] of Object.entries(places)) {
    const actions = new Map(buttons);
    for (const node of keepButtons($(id), [...actions.keys()], (label) => el("button", "", label))) {
      node.onclick = actions.get(node.dataset.key);
      // To take or to pass is to accept the table as it lies.
      node.dataset.meaning = id === "decline" ? JSON.stringify(v.table) : "";
    }
  }
  $("actions").classList.toggle("many", choices.length > 1);
  $("swap").hidden = !v.rules.trump_swap;
}

// The focus never moves by itself to a button. If its control goes away, it rests on the hand as a whole.
function drawControls(cause) {
  const v = table.view, seated = v.seat !== null && !offline, focused = document.activeElement;
  drawHand();
  drawActions(seated);
  $("level").value = table.level;
  $("level").hidden = !seated || !table.bots;
  $("resign").hidden = !seated || Boolean(v.outcome) || [...v.out, ...table.left].includes(v.seat);
  $("resign").textContent = v.rules.allow_leaving ? says.leave : says.resign;
  fit();
  noteControls(cause);
  if (!focused.isConnected || focused.disabled || focused.hidden) $("hand").focus({ preventScroll: true });
}

// A tap must do what the player saw, so it is compared with each screen of the last moment. The player
// expects what their own selection brings, and the new meanings after their own move.
let controls = [], screens = [];
function noteControls(cause) {
  const turn = [table.game, table.view.bout, table.view.defender].join(), until = performance.now();
  screens = screens.filter((screen) => until - screen.until < MOMENT);
  if (cause !== "selection") screens.push({ controls, until, ownMove: cause === "own move" });
  controls = [...document.querySelectorAll("main button")].map((node) => ({ node, turn, box: node.getBoundingClientRect(), enabled: !node.disabled, ...node.dataset }));
}

function meantSomethingElse(node, { clientX: x, clientY: y, detail }) {
  const now = controls.find((each) => each.node === node), hasChoice = offered().length > 1;
  return screens.some(({ controls, until, ownMove }) => {
    const old = controls.findLast(({ node: other, box }) => (detail ? box.left <= x && x <= box.right && box.top <= y && y <= box.bottom : other === node));
    if (!old?.enabled || performance.now() - until >= MOMENT) return false;
    return old.key !== now.key || (hasChoice && (old.turn !== now.turn || (!ownMove && old.meaning !== now.meaning)));
  });
}

// The hand gets as many rows as leave a finger's width of each card. The pairs get what is left.
function fit() {
  const cards = [...$("hand").children], width = $("hand").clientWidth;
  const large = Math.max(46, Math.min(92, innerHeight / 8, width / 5.4));
  const perRow = (size) => Math.floor((width - size) / Math.max(FINGER, size * 0.52)) + 1;
  const size = slots.length > perRow(large) ? Math.max(44, large * 0.75) : large;
  const rows = Math.ceil(slots.length / perRow(size)), across = Math.ceil(slots.length / rows);
  const step = Math.min(size + 4, (width - size) / Math.max(across - 1, 1)), drop = size * 0.7 + 9; // a corner, and a badge
  cards.forEach((node) => {
    const at = slots.indexOf(node.dataset.card);
    node.style.left = `${(width - size - step * (across - 1)) / 2 + step * (at % across)}px`;
    node.style.top = `${9 + drop * Math.floor(at / across)}px`;
  });
  $("hand").classList.toggle("rows", rows > 1);
  $("hand").style.setProperty("--card", `${size}px`);
  $("hand").style.height = table.view.seat === null ? "0" : `${9 + drop * Math.max(rows - 1, 0) + size * 1.4}px`;

  $("piles").classList.remove("tight");
  $("piles").classList.toggle("tight", $("piles").scrollHeight > $("piles").clientHeight);
  const count = $("pairs").children.length, { clientWidth, clientHeight } = $("pairs");
  const threeAcross = Math.min(92, Math.max(44, (clientWidth - 1) / 3 / 1.65));
  const sizes = Array.from({ length: count }, (_, n) =>
    Math.min((clientWidth - 1) / (n + 1) / 1.65, clientHeight / Math.ceil(count / (n + 1)) / 1.68));
  $("pairs").style.setProperty("--card", `${Math.floor(Math.min(threeAcross, Math.max(0, ...sizes)))}px`);
}

function drawTurn() {
  const v = table?.view, yours = !offline && Boolean(v?.waiting_for.includes(v.seat));
  const text = offline ?? table?.turn ?? "";
  // When many players may move, their highlighted seats show it, so the first sentence is enough.
  const short = v?.waiting_for.length > 1 ? text.replace(/(?<=\.) .*/, "") : text;
  if ($("status").textContent !== short) $("status").textContent = short;
  $("turn").className = offline ? "refused" : yours || v?.outcome ? "yours" : "";
  const timeOf = (seat) => (offline || table?.clocks?.[seat] === undefined ? "" : Math.max(0, Math.ceil(table.clocks[seat] - (Date.now() - tableCameAt) / 1000)));
  $("clock").textContent = timeOf(v?.seat);
  for (const { lastChild, dataset: { seat } } of document.querySelectorAll(".seat")) lastChild.textContent = table.absent.includes(+seat) ? says.absent : timeOf(seat);
}

// A refusal has a place of its own, so that it outlasts the next moves and hides neither the turn nor the result.
function refuse(text) {
  $("refusal").textContent = text ?? "";
  clearTimeout(refusalTimer);
  if (text) refusalTimer = setTimeout(refuse, 4000);
}

function receive(message) {
  if (message.type === "refused") {
    if (table) $("level").value = table.level;
    return refuse(message.text);
  }
  if (message.type !== "table") return;
  [table, tableCameAt] = [message, Date.now()];
  setOffline(undefined);
  if (table.fresh || table.timed_out || !movesWith(...chosen).length) chosen = [];
  drawLog();
  drawNotes();
  drawSeats();
  drawPiles();
  drawPlaces();
  speak();
  const arrived = drawPairs();
  if (table.timed_out) timedOutAt = performance.now();
  const ownMove = !table.timed_out && sent !== undefined && table.events[0]?.move === sent;
  if (ownMove) refuse(undefined);
  drawTurn();
  drawControls(ownMove ? "own move" : undefined);
  arrived.forEach(flyIn);
}

function setOffline(why) {
  offline = why;
  document.body.classList.toggle("offline", Boolean(why));
  drawTurn();
  if (table && why) drawControls();
}

function connectToServer() {
  const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/play`);
  send = (message) => socket.send(JSON.stringify(message));
  socket.onopen = () => send({ token: location.hash.slice(1), lang, again: Boolean(table) });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => {
    setOffline(event.code === UNKNOWN_TOKEN ? says.unknown : says.lost);
    if (event.code !== UNKNOWN_TOKEN) setTimeout(connectToServer, 1000);
  };
}

// In the manual, the page that embeds this one passes the same messages to and from a web worker.
function connectToParent() {
  send = (message) => parent.postMessage(JSON.stringify(message), location.origin);
  onmessage = (event) => event.origin === location.origin && receive(JSON.parse(event.data));
  send({ token: "", lang });
}

// One gesture is one move: the second half of a double tap is ignored, whatever it lands on.
let lastTap = { time: -Infinity };
const justTimedOut = () => performance.now() - timedOutAt < MOMENT;
$("felt").addEventListener("click", (event) => {
  const { clientX: x, clientY: y, detail } = event, node = event.target.closest("button"), time = performance.now();
  if (!node) return;
  const sameSpot = detail ? Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER / 2 : node === lastTap.node;
  const isRepeat = sameSpot && time - lastTap.time < (node !== lastTap.node ? SECOND_TAP : detail > 1 ? 600 : 350);
  if (!isRepeat && !justTimedOut() && !meantSomethingElse(node, event)) return void (lastTap = { time, x, y, node });
  event.stopPropagation();
  if (!isRepeat || node !== lastTap.node) refuse(justTimedOut() ? says.tooLate : says.changed);
}, { capture: true });
// After the clock's move, the card or the button that the player aimed at may be disabled or gone.
for (const id of ["hand", "actions"]) $(id).onpointerup = () => justTimedOut() && refuse(says.tooLate);
$("hand").onkeydown = ({ key }) => ["Enter", " "].includes(key) && justTimedOut() ? refuse(says.tooLate) : undefined;
onkeydown = (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
};

document.documentElement.lang = lang;
document.title = document.querySelector("h1").textContent = says.title;
$("level").append(...["easy", "medium", "hard"].map((level) => new Option(says[level], level)));
$("level").onchange = () => send({ level: $("level").value });
$("resign").onclick = () => confirm(table.view.rules.allow_leaving ? says.sureToLeave : says.sure) && !offline && send({ resign: table.game });
const labels = { felt: says.title, places: says.places, level: says.level, hand: says.hand, pairs: says.table, clock: says.clock, side: says.more };
for (const [id, label] of Object.entries(labels)) $(id).ariaLabel = label;
$("more").textContent = says.more;
$("more").onclick = () => {
  $("more").ariaExpanded = $("more").ariaExpanded !== "true";
  $("log").scrollTop = $("log").scrollHeight;
};
query.set("lang", lang === "ru" ? "en" : "ru");
Object.assign($("language"), { textContent: says.other, lang: query.get("lang"), href: `?${query}${location.hash}` });
// Following the link as usual would add a step for the browser's Back button.
$("language").onclick = (event) => {
  event.preventDefault();
  location.replace($("language").href);
};
onhashchange = () => location.reload();
new ResizeObserver(() => table && requestAnimationFrame(() => drawControls())).observe($("middle"));
setInterval(drawTurn, 250);
(query.has("solo") ? connectToParent : connectToServer)();
