"use strict";

function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// drawDice returns an element for each face in a text such as "3 1 4".
function drawDice(text) {
  return (text.match(/[1-6]/g) ?? []).map(face => {
    const die = make("span", { className: "die", role: "img", ariaLabel: face });
    die.dataset.face = face;
    return die;
  });
}

// playTurn lets a reader play a turn of Threes, which it keeps in a form's fields. After each
// input event the page is to call advise with the keeps of a whole roll, the best first.
function playTurn(fields) {
  const fresh = { dice: "", left: "5", points: "0", mustKeep: "1", thrownOff: "0" };
  const turn = make("div", { className: "turn" });
  turn.innerHTML = `<div class="roll"></div><p class="ask" role="status"></p><div class="faces"></div>
    <p class="verdict" role="status"></p><div class="keeps"></div><p class="chips">
    <button type="button" class="chip" name="undo">Undo</button><button type="button" class="chip" name="restart">New turn</button>
    <button type="button" class="chip" name="every" aria-pressed="false">Every keep</button></p>`;
  const [roll, ask, faces, verdict, choices, { children: [undo, restart, every] }] = turn.children;
  const past = []; // how the turn stood before each step, and the keep that was taken
  let keeps = null, tapped = []; // taps wait here for the advice that they go on from

  const now = () => Object.fromEntries(Object.keys(fresh).map(name => [name, fields[name].value || fresh[name]]));
  const isWhole = ({ dice, left } = now()) => dice !== "" && dice.length === Number(left);
  const button = (properties, ...children) => make("button", { type: "button", ...properties }, ...children);

  function go(to) {
    for (const name in to) fields[name].value = to[name];
    fields.dice.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function step(to, keep) {
    past.push({ from: now(), keep });
    go(to);
  }

  function take(keep) {
    if (!keep.left) tapped = []; // so that the score is seen
    step({ dice: "", left: keep.left, points: Number(now().points) + keep.points, mustKeep: keep.dice ? 1 : 2 }, keep);
  }

  function tap(face) {
    if (now().left === "0") step(fresh);
    tapped.push(face);
    goOn();
  }

  // goOn adds the dice that were tapped. One more than the roll holds takes the advice first.
  function goOn() {
    while (tapped.length && (keeps || !isWhole())) {
      if (!isWhole()) go({ dice: now().dice + tapped.shift() });
      else if (keeps.length) take(keeps[0]);
      else tapped = [];
    }
  }

  function request({ dice, left, points, mustKeep }) {
    const missing = left - dice.length;
    if (left === "0") return "Tap a face to start a new turn.";
    if (missing === 0 && keeps?.length === 0) return "Tap a die to take it away.";
    if (missing === 0) return "Tap a keep, or tap the next roll to take the advice.";
    const which = dice ? `${missing} more` : left === "1" ? "the last die" : `the ${left} dice that you rolled`;
    return `Tap ${which}. ${mustKeep === "2" ? "You must keep two." : left < 5 ? `You have ${points} so far.` : "A 3 counts nothing."}`;
  }

  function judge({ left, points }) {
    const kept = keep => keep.dice ? drawDice(keep.dice) : ["nothing"], best = keeps?.[0], last = past.at(-1)?.keep;
    const odds = keep => make("small", {}, keep.chance === "0%" ? "The game is lost whatever you keep." : `Your chance to win the game is ${keep.chance}.`);
    if (left === "0") verdict.replaceChildren(!last || last.then === "finish" ? `You finish on ${points}.` : `You ${last.then}.`);
    else if (!best) verdict.replaceChildren();
    else if (best.chance === "0%") verdict.replaceChildren(odds(best).textContent);
    else verdict.replaceChildren("Keep ", ...kept(best), ` and ${best.then}`, odds(best));
    choices.replaceChildren(...(keeps ?? []).map(keep =>
      button({ value: keep.dice, onclick: () => take(keep) }, make("span", {}, "Keep ", ...kept(keep)), make("span", {}, keep.chance))));
  }

  function draw() {
    const state = now(), { dice, left } = state, hadFocus = turn.contains(document.activeElement);
    roll.replaceChildren(...[...dice].map((face, i) => button(
      { value: face, ariaLabel: `Take away a ${face}`, onclick: () => go({ dice: dice.slice(0, i) + dice.slice(i + 1) }) }, ...drawDice(face))));
    for (let i = dice.length; i < Math.min(left, 5); i++) roll.append(make("span", { className: "die blank" }));
    ask.textContent = request(state);
    judge(state);
    undo.disabled = past.length === 0 && dice === "";
    every.hidden = !(keeps?.length > 4);
    if (hadFocus && (!turn.contains(document.activeElement) || document.activeElement.disabled)) faces.firstChild.focus({ preventScroll: true });
  }

  faces.append(...[..."123456"].map(face => button({ value: face, ariaLabel: `Add a ${face}`, onclick: () => tap(face) }, ...drawDice(face))));
  turn.onkeydown = event => {
    if (/^[1-6]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) tap(event.key);
  };
  undo.onclick = () => {
    tapped = [];
    go(now().dice ? { dice: now().dice.slice(0, -1) } : past.pop().from);
  };
  restart.onclick = () => {
    tapped = [];
    step(fresh);
  };
  every.onclick = () => every.ariaPressed = every.ariaPressed === "false";
  fields.dice.form.addEventListener("input", () => {
    fields.dice.value = fields.dice.value.slice(0, Number(now().left) || 0);
    keeps = null;
    draw();
  }, { capture: true }); // before the page's own
  fields.dice.after(turn);
  draw();
  return {
    isWhole,
    advise(ranked) {
      keeps = ranked;
      draw();
      goOn();
    },
  };
}
