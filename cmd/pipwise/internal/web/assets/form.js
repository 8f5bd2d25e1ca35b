
// This part works the form's controls, and takes the user's table and strategy from page to page.
const byID = id => document.getElementById(id);
const form = document.forms[0], path = form.getAttribute("action"), editor = byID("script");
const valuesOf = name => new FormData(form).getAll(name).filter(text => text !== "");
const recall = () => JSON.parse(sessionStorage.kept ?? "{}");

// query leaves out the fields that match a selector.
function query(except = ":not(*)") {
  const left = [...form.elements].filter(control => control.closest(except)).map(control => control.name);
  return String(new URLSearchParams([...new FormData(form)].filter(([name, text]) => text !== "" && !left.includes(name))));
}

// remember keeps the fields that go with the user, and has every link of the menus bring them.
// The strategy is the one last on view, and the draft is the script last typed.
function remember(more) {
  const kept = { ...recall(), ...form.dataset.makes && { maker: path }, ...more };
  if (editor?.matches(":enabled") && editor.value) kept.strategy = editor.value;
  for (const { id, disabled, dataset: { scope, usual } } of form.querySelectorAll("[data-scope]")) {
    const name = id.replace("field-", ""), isImplied = name === "players" && (disabled || valuesOf("names").length && !byID(name).value);
    const values = isImplied ? [byID(name).placeholder] : valuesOf(name);
    kept[scope] = { ...kept[scope], [name]: String(values) === usual ? [] : values };
  }
  sessionStorage.kept = JSON.stringify(kept);
  for (const link of document.querySelectorAll("[data-game]")) {
    const to = link.dataset.path === "own" ? kept.maker ?? "build" : link.dataset.path;
    const script = to === "script" && (link.dataset.path !== "own" && kept.draft) || kept.strategy;
    const fields = { ...kept.all, ...kept[link.dataset.game], ...script && { script: [script] } };
    link.href = `${to}/go?${new URLSearchParams(Object.entries(fields).flatMap(([name, values]) => values.map(value => [name, value])))}`;
  }
}

// tidy keeps a blank at the end of each list, and shows only the controls that count.
function tidy() {
  for (const row of form.querySelectorAll(".pairs .row")) {
    const [name, text, pair] = row.children;
    pair.value = name.value && text.value ? `${name.value}=${text.value}` : "";
  }
  for (const list of form.querySelectorAll(".pickers, .pairs")) {
    const last = [...list.querySelectorAll("select, .row")].at(-1);
    if ((last.value ?? last.lastChild.value) !== "") {
      last.after(last.cloneNode(true));
      for (const control of [last.nextSibling, ...last.nextSibling.querySelectorAll("input")]) if (control.form) control.value = "";
    }
    for (const item of list.querySelectorAll("select")) item.options[0].text = item.value ? "Nobody" : "Add a player…";
  }
  for (const clause of form.querySelectorAll(".clause")) clause.elements[1].disabled = !clause.elements[0].checked;
  for (const { elements: [picker, other] } of form.querySelectorAll(".open-picker")) {
    other.hidden = picker.value !== "?";
    if (other.hidden) other.value = picker.value;
  }
  const idle = (field, isIdle) => field && (field.hidden = field.disabled = isIdle);
  for (const field of form.querySelectorAll("[data-sampled]")) idle(field, byID("method")?.value === "exact");
  idle(byID("field-until-decided"), !form.elements["until-decided"]?.checked || byID("method").value === "exact");
  byID("field-players").disabled = [...form.querySelectorAll(".pickers select:first-of-type")].some(({ name }) => valuesOf(name).length > 1);
  if (editor && !form.dataset.makes) {
    const wasIdle = editor.matches(":disabled");
    idle(byID("field-script"), !["arguments", "against", "lineup"].some(name => valuesOf(name).includes(editor.dataset.file)));
    if (wasIdle && !editor.value) editor.value = recall().strategy ?? "";
  }
  numberLines();
}

// withhold disables the choices that would be refused, and says why to whoever points at one.
function withhold(refused) {
  for (const choice of form.querySelectorAll("option, [type=checkbox][name]")) {
    const name = choice.closest("fieldset").id.replace("field-", "");
    const why = refused.find(r => r.field === name && r.value === choice.value)?.text;
    choice.disabled = Boolean(why);
    (choice.closest("label") ?? choice).title = why ?? "";
  }
}

function numberLines(wrong) {
  if (!editor) return;
  const lines = editor.value.split("\n");
  editor.rows = Math.max(lines.length + 1, 8);
  editor.previousSibling.replaceChildren(...lines.map((_, i) => make("div", { className: i + 1 === wrong ? "wrong" : "" }, i + 1)));
}

function set(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// step moves the last number of a field, so that 3-8 becomes 3-9.
function step(input, by) {
  const { least, most } = input.dataset, [, before, last] = (input.value || input.placeholder).match(/^(.*?)(\d*)\s*$/);
  const next = last ? Number(last) + by : least;
  set(input, input.value && next < least && !input.placeholder ? "" : (last ? before : "") + Math.min(Math.max(next, least), most));
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "vary" && form.elements.plot) form.elements.plot.value = ""; // so that the rules are ranked
  tidy();
  remember(target === editor && { draft: editor.value });
});

form.addEventListener("click", ({ target }) => {
  if (target.dataset.step) step(target.parentNode.querySelector("input"), Number(target.dataset.step));
});

let escaped = false; // so the next Tab leaves the editor
form.addEventListener("keydown", event => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key], indents = event.target === editor && event.key === "Tab" && !event.shiftKey && !escaped;
  escaped = event.key === "Escape";
  if (by && event.target.dataset.most) step(event.target, by);
  else if (indents) document.execCommand("insertText", false, "    "); // the one way that the editor can undo
  else return;
  event.preventDefault();
});

for (const { elements: [picker, other] } of form.querySelectorAll(".open-picker")) {
  if (picker.value !== other.value) picker.value = "?";
}
tidy();
remember();
