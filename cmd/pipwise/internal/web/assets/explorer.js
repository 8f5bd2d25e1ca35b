
// This part sends the form to the server, and shows what comes back.
const answer = byID("answer"), busy = byID("busy");
const turn = form.querySelector(".dice") && playTurn({
  dice: form.elements.arguments, left: byID("dice-left"), points: byID("points"), mustKeep: byID("must-keep"), thrownOff: byID("thrown-off"),
});
let run = null; // the request that is being answered
let shown = null; // the query that the answer on show is for
let waiting, focused;
let recorded = query(), wasAsked = true; // what the history's current entry holds, and whether Back should come to it

async function ask() {
  clearTimeout(waiting);
  const question = query("[data-look]"), gap = unfilled();
  if (run?.question === question) return checkLook(); // the run goes on, and is drawn again after
  run?.abort(); // which cancels it on the server
  run = null;
  showStatus(null);
  if (gap) return showProblem(gap);
  const mine = run = Object.assign(new AbortController(), { question, sent: query() });
  wasAsked = true;
  showProblem({});
  showStatus({ text: "Getting ready" });
  try {
    const response = await fetch(`${path}/answer?${mine.sent}`, { signal: mine.signal });
    if (!response.ok) showProblem({ text: await response.text() });
    else for await (const event of events(response)) if (run === mine) handle(event);
  } catch {
    if (run === mine) showProblem({ text: "The explorer does not answer. Is it still running?" });
  }
  if (run !== mine) return;
  run = null;
  showStatus(null);
  if (query() !== mine.sent) ask();
}

// unfilled returns the problem of a form that asks nothing yet. A roll in the making has its own words.
function unfilled() {
  if (turn) return turn.isWhole() ? null : {};
  return form.elements.arguments && !valuesOf("arguments").length ? { field: "arguments", text: "Tick at least one." } : null;
}

async function checkLook() {
  const sent = query(), problem = await fetch(`${path}/check?${sent}`).then(response => response.json()).catch(() => ({}));
  if (run && sent === query()) showProblem(problem);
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
  const isCurrent = run.sent === query();
  run.id = event.run ?? run.id;
  if (event.games) {
    byID("games").value = event.games;
    if (isCurrent) run.sent = recorded = query();
  }
  if (event.status) showStatus(event.status);
  if (!isCurrent) return;
  if (event.address) history.replaceState(null, "", event.address);
  if (event.script) remember({ strategy: event.script });
  if (event.refused) withhold(event.refused);
  if (event.problem) showProblem(event.problem);
  if (event.html) showAnswer(event);
  if (event.problem || event.html) turn?.advise(event.keeps ?? []);
}

function showStatus(status) {
  busy.hidden = !status;
  answer.ariaBusy = Boolean(status);
  byID("doing").textContent = status?.text;
  if (status?.done) busy.firstChild.value = status.done;
  else busy.firstChild.removeAttribute("value");
}

// showProblem tells of it beside its field, and in a bar that is always in view.
function showProblem({ text = "", field, line }) {
  for (const said of form.querySelectorAll(".problem")) said.textContent = "";
  for (const control of form.elements) control.ariaInvalid = control.name && control.name === field ? true : null;
  const beside = byID(`problem-${field}`), label = beside?.parentNode.firstElementChild.textContent.trim();
  if (beside) beside.textContent = text;
  beside?.closest("details")?.setAttribute("open", "");
  byID("cause").textContent = label && !text.includes(label) ? `${label}: ${text}` : text;
  byID("trouble").hidden = !text;
  Object.assign(byID("trouble").lastChild, { hidden: !beside, value: field });
  if (text) withhold([]); // any change may be the way out
  numberLines(line);
}

function showAnswer({ html, theme, players }) {
  const open = answer.querySelector(".again")?.open;
  answer.innerHTML = html; // the server has escaped all that the user wrote
  answer.querySelector(".again").open = open;
  byID("players").placeholder = players;
  document.documentElement.dataset.theme = theme;
  shown = run.sent;
  markAge();
  remember();
  if (document.activeElement === document.body) byID(focused)?.focus({ preventScroll: true });
}

// markAge puts an answer that is not for the form out of reach.
function markAge() {
  if (!answer.inert) focused = answer.contains(document.activeElement) && document.activeElement.id;
  answer.inert = shown !== query();
  answer.hidden = Boolean(turn) && !turn.isWhole();
  byID("headline").textContent = answer.inert || turn ? "" : answer.querySelector("img")?.dataset.title ?? "";
}

form.addEventListener("input", event => {
  markAge();
  const typed = event.isTrusted && event.target.matches("[type=text], textarea");
  clearTimeout(waiting);
  waiting = setTimeout(ask, typed ? 450 : 60);
  if (query() === recorded) return;
  recorded = query();
  history[wasAsked ? "pushState" : "replaceState"](null, "", `${path}?${recorded}`);
  wasAsked = false;
});

form.addEventListener("keydown", event => {
  if (event.key !== "Enter" || event.target.type !== "text") return;
  event.preventDefault();
  ask();
});

document.addEventListener("click", async event => {
  const menu = document.querySelector(".menu"), target = event.target.closest("button");
  if (!menu.contains(event.target)) menu.open = false;
  if (target?.matches("[data-plot]")) set(form.elements.plot, target.value);
  if (target?.matches(".skip, .skip-down")) {
    answer.focus({ preventScroll: true });
    answer.scrollIntoView();
  }
  if (target?.matches("#trouble *")) {
    const field = byID(`field-${target.value}`);
    field.closest("details")?.setAttribute("open", "");
    field.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
    field.scrollIntoView({ block: "center" });
  }
  if (target?.matches("#busy *")) await fetch(`stop/${run?.id}`, { method: "POST" });
  if (target?.matches("[data-copy]")) {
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
markAge();
ask();
