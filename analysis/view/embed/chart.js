const chart = byID("chart"), tip = byID("tip"), pickers = byID("pickers");

// Each chart is one stop for the Tab key, and the arrow keys go from mark to mark.
function prepareMarks() {
  for (const svg of chart.children) {
    svg.querySelectorAll("[data-value]").forEach((mark, i) => Object.assign(mark, { tabIndex: i ? -1 : 0, role: "img", ariaLabel: mark.dataset.value }));
  }
}

function showValue(mark) {
  chart.querySelector(".shown")?.classList.remove("shown");
  tip.hidden = !mark?.dataset?.value;
  if (tip.hidden) return;
  mark.classList.add("shown");
  tip.textContent = mark.dataset.value;
  const page = document.body.getBoundingClientRect(), box = mark.getBoundingClientRect();
  const left = box.left + box.width / 2 - page.left - tip.offsetWidth / 2, top = box.top - page.top - tip.offsetHeight - 4;
  tip.style.left = `${Math.max(4, Math.min(left, page.width - tip.offsetWidth - 4))}px`;
  tip.style.top = `${Math.max(top, 0)}px`;
}

// nearest returns the mark that a pointer means, since the reach of one may overlap another's.
function nearest({ clientX: x, clientY: y }) {
  const within = [...chart.querySelectorAll("[data-value]")].map(mark => ({ mark, box: mark.getBoundingClientRect() }))
    .filter(({ box }) => box.left <= x && x < box.right && box.top <= y && y < box.bottom);
  const distance = ({ box }) => Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y);
  return within.sort((a, b) => distance(a) - distance(b))[0]?.mark;
}

for (const type of ["pointermove", "pointerdown"]) document.addEventListener(type, event => showValue(nearest(event)));
document.addEventListener("focusin", event => showValue(event.target));
document.documentElement.addEventListener("pointerleave", event => event.pointerType === "mouse" && showValue(null));
for (const type of ["blur", "resize"]) addEventListener(type, () => showValue(null));
document.addEventListener("keydown", event => {
  if (event.key === "Escape") showValue(null);
  const next = { ArrowRight: "nextElementSibling", ArrowDown: "nextElementSibling", ArrowLeft: "previousElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  if (!next || !event.target.dataset.value) return;
  const mark = event.target[next];
  if (mark) [event.target.tabIndex, mark.tabIndex] = [-1, 0];
  mark?.focus();
  event.preventDefault();
});
prepareMarks();

if (pickers) unpack().then(choices => {
  pickers.hidden = false;
  pickers.addEventListener("input", ({ target }) => {
    const fitting = choices.filter(choice => choice.picks[target.name] === target.value), wanted = [...new FormData(pickers)];
    const choice = fitting.find(choice => wanted.every(([name, value]) => choice.picks[name] === value)) ?? fitting[0];
    for (const [name] of wanted) pickers.elements[name].value = choice.picks[name];
    chart.innerHTML = choice.charts;
    document.title = pickers.lastElementChild.textContent = choice.title;
    showValue(null);
    prepareMarks();
  });
});
