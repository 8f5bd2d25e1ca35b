
// The explorer sends its form to the server, and shows what comes back.
const byID = id => document.getElementById(id);
const form = document.forms[0], path = form.getAttribute("action"), answer = byID("answer"), busy = byID("busy");
let run = null; // the request that is being answered
let waiting, pushed = false;

// query leaves out the fields that match a selector.
function query(except = ":not(*)") {
  const left = [...form.elements].filter(control => control.closest(except)).map(control => control.name);
  return String(new URLSearchParams([...new FormData(form)].filter(([name, text]) => text !== "" && !left.includes(name))));
}

async function ask() {
  clearTimeout(waiting);
  const question = query("[data-look]");
  if (run?.question === question) return; // only the look has changed: the run goes on, and is drawn again after
  run?.abort(); // which cancels it on the server
  const mine = run = Object.assign(new AbortController(), { question, sent: query() });
  showStatus({ text: "Getting ready" });
  try {
    const response = await fetch(`${path}/answer?${mine.sent}`, { signal: mine.signal });
    if (!response.ok) showProblem({ text: await response.text() });
    else for await (const event of events(response)) if (run === mine) handle(event);
  } catch {
    if (run === mine) showProblem({ text: "The explorer does not answer. Is pipwise explore still running?" });
  }
  if (run !== mine) return;
  run = null;
  showStatus(null);
  if (query() !== mine.sent && query("[data-look]") === mine.question) ask();
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", read; !(read = await reader.read()).done;) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    yield* lines.map(line => JSON.parse(line));
  }
}

function handle(event) {
  run.id = event.run ?? run.id;
  if (event.games) {
    const sameLook = run.sent === query();
    byID("games").value = event.games;
    if (sameLook) run.sent = query();
    run.question = query("[data-look]");
  }
  if (event.address) {
    const address = new URL(event.address, document.baseURI).href;
    if (address !== location.href) history[pushed && !event.games ? "pushState" : "replaceState"](null, "", address);
    pushed = true;
    showProblem({});
  }
  if (event.status) showStatus(event.status);
  if (event.problem) showProblem(event.problem);
  if (event.html) showAnswer(event);
}

function showStatus(status) {
  busy.hidden = !status;
  answer.ariaBusy = Boolean(status);
  byID("doing").textContent = status?.text;
  if (status?.done) busy.firstChild.value = status.done;
  else busy.firstChild.removeAttribute("value");
}

function showProblem({ text = "", field, line }) {
  for (const said of document.querySelectorAll(".problem")) said.textContent = "";
  for (const control of form.elements) control.ariaInvalid = control.name && control.name === field ? true : null;
  const beside = byID(`problem-${field}`);
  (beside ?? byID("problem")).textContent = text;
  beside?.closest("details")?.setAttribute("open", "");
  numberLines(line);
}

function showAnswer({ html, theme, players }) {
  const focused = document.activeElement.id, open = answer.querySelector(".again")?.open;
  answer.innerHTML = html; // the server has escaped all that the user wrote
  answer.querySelector(".again").open = open;
  byID(focused)?.focus({ preventScroll: true });
  byID("headline").textContent = answer.querySelector("img")?.dataset.title ?? "";
  byID("players").placeholder = players;
  document.documentElement.dataset.theme = theme;
}

function numberLines(wrong) {
  const editor = byID("script");
  if (!editor) return;
  const lines = editor.value.split("\n");
  editor.rows = Math.max(lines.length + 1, 8);
  editor.previousSibling.replaceChildren(...lines.map((_, i) =>
    Object.assign(document.createElement("div"), { textContent: i + 1, className: i + 1 === wrong ? "wrong" : "" })));
}

// tidy keeps a blank at the end of each list, and shows only the controls that count.
function tidy() {
  for (const list of form.querySelectorAll(".pickers, .texts")) {
    const last = [...list.elements].at(-1);
    if (last.value) last.after(Object.assign(last.cloneNode(true), { value: "" }));
    for (const item of list.querySelectorAll("select")) item.options[0].text = item.value ? "Nobody" : "Add a player…";
  }
  for (const clause of form.querySelectorAll(".clause")) clause.elements[1].disabled = !clause.elements[0].checked;
  for (const { elements: [picker, other] } of form.querySelectorAll(".open-picker")) {
    other.hidden = picker.value !== "?";
    if (other.hidden) other.value = picker.value;
  }
}

function set(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function step(input, by) {
  const { least, most } = input.dataset, next = parseInt(input.value || input.placeholder) + by;
  set(input, input.value && next < least && !input.placeholder ? "" : Math.min(Math.max(next || 0, least), most));
}

form.addEventListener("input", event => {
  tidy();
  numberLines();
  clearTimeout(waiting);
  if (event.target.name === "arguments" && !new FormData(form).get("arguments")) return; // the next ones are on their way
  const typed = event.isTrusted && event.target.matches("[type=text], textarea");
  waiting = setTimeout(ask, typed ? 450 : event.target.closest(".dice") ? 300 : 60);
});

form.addEventListener("keydown", event => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (by && event.target.dataset.most) step(event.target, by);
  else if (event.key === "Enter" && event.target.type === "text") ask();
  else return;
  event.preventDefault();
});

document.addEventListener("click", async event => {
  const menu = document.querySelector(".menu"), target = event.target.closest("button, a");
  if (!menu.contains(event.target)) menu.open = false;
  if (!target) return;
  if (target.dataset.step) step(target.parentNode.querySelector("input"), Number(target.dataset.step));
  if (target.matches("[data-plot]")) set(form.elements.plot, target.value);
  if (target.matches(".skip, .skip-down")) {
    answer.focus({ preventScroll: true });
    answer.scrollIntoView();
  }
  if (target.matches("#busy *")) await fetch(`stop/${run?.id}`, { method: "POST" });
  if (target.matches("nav a")) { // the theme goes along
    const address = new URL(target.href), theme = new URLSearchParams(location.search).get("theme");
    if (theme) address.searchParams.set("theme", theme);
    target.href = address;
  }
  if (target.matches("[data-copy]")) {
    getSelection().selectAllChildren(target.nextSibling);
    target.textContent = await navigator.clipboard.writeText(target.nextSibling.textContent).then(() => "Copied", () => "Selected");
  }
});

document.addEventListener("keydown", event => {
  const menu = document.querySelector(".menu[open]");
  if (event.key !== "Escape" || !menu) return;
  menu.open = false;
  menu.firstElementChild.focus();
});

addEventListener("popstate", () => location.reload());
form.querySelectorAll(".dice input").forEach(diceTray);
for (const { elements: [picker, other] } of form.querySelectorAll(".open-picker")) {
  if (picker.value !== other.value) picker.value = "?";
}
tidy();
numberLines();
ask();
