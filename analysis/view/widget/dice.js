"use strict";

// drawDice returns an element for each face in a text such as "3 1 4".
function drawDice(text) {
  return (text.match(/[1-6]/g) ?? []).map(face => {
    const die = Object.assign(document.createElement("span"), { className: "die", role: "img", ariaLabel: face });
    die.dataset.face = face;
    return die;
  });
}

// diceTray lets a reader tap a roll into a hidden input, which then has an input event.
function diceTray(input) {
  const hand = 5, tray = document.createElement("div");
  tray.className = "tray";
  tray.innerHTML = `<div class="roll"></div><p>Tap a face below to add a die.
    <button type="button" class="chip">Clear</button></p><div class="faces"></div>`;
  const [roll, , faces] = tray.children;
  let dice = input.value.match(/[1-6]/g) ?? [];
  const button = (face, verb, next) => {
    const made = Object.assign(document.createElement("button"), { type: "button", value: face, ariaLabel: `${verb} a ${face}` });
    made.append(...drawDice(face));
    made.onclick = () => change(next());
    return made;
  };
  const draw = () => roll.replaceChildren(...dice.map((face, i) => button(face, "Take away", () => dice.toSpliced(i, 1))));
  const change = next => {
    const focused = [...roll.children].indexOf(document.activeElement);
    dice = next;
    draw();
    if (focused >= 0) (roll.children[focused] ?? roll.lastChild ?? faces.firstChild).focus();
    input.value = dice.join("");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const adding = face => dice.length < hand ? [...dice, face] : [face]; // a sixth die starts the next roll
  faces.append(...[..."123456"].map(face => button(face, "Add", () => adding(face))));
  tray.querySelector(".chip").onclick = () => change([]);
  tray.onkeydown = event => /^[1-6]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey ? change(adding(event.key)) : undefined;
  draw();
  input.after(tray);
}
