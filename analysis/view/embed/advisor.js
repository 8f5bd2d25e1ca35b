
// Go has worked out every keep and chance, and ranked them. This only looks them up.
unpack().then(({ tables, rolls, outlooks, opening }) => {
  const form = document.forms[0], fields = form.elements, rows = document.querySelector("tbody"), more = byID("more");
  const make = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  const wanted = { table: tables.find(table => table.name.startsWith("4 "))?.name, after: "3" }; // the reader's picks, which may not fit just now

  // offer fills a menu with the values that some items have, and returns those with the one that is picked.
  function offer(name, items, valueOf = item => item[name]) {
    const values = [...new Set(items.map(item => String(valueOf(item))))], menu = fields[name];
    if (String(values) !== String([...menu.options].map(option => option.value))) menu.replaceChildren(...values.map(value => new Option(value, value)));
    menu.value = values.includes(wanted[name]) ? wanted[name] : values.findLast(value => Number(value) < wanted[name]) ?? values[0];
    menu.disabled = values.length < 2;
    return items.filter(item => String(valueOf(item)) === menu.value);
  }

  function advise() {
    const [table] = offer("table", tables, table => table.name);
    const [situation] = ["toBeat", "tied", "after", "thrownOff"].reduce((left, name) => offer(name, left), table.situations);
    const { spots, chances, forfeits = [] } = outlooks[situation.outlook];
    const versions = rolls[table.rolls][[...fields.dice.value].sort().join("")] ?? [];
    fields.table.parentNode.hidden = tables.length < 2;
    fields.thrownOff.parentNode.hidden = fields.thrownOff.disabled;
    fields.rerolled.parentNode.hidden = versions.length < 2;
    const roll = versions[Number(fields.rerolled.checked)] ?? versions[0];
    if (!roll) {
      rows.replaceChildren();
      return byID("verdict").replaceChildren("Tap the faces of your roll.");
    }
    const open = spot => spots.includes(spot) && !forfeits.includes(spot);
    const [points] = offer("points", [...Array(31).keys()].filter(points => open(roll.spot + points)), points => points);
    const keeps = roll.keeps.map(keep => ({ ...keep, rank: spots.indexOf(keep.spot + points) })).sort((a, b) => a.rank - b.rank);
    const shown = keep => keep.dice ? drawDice(keep.dice) : ["nothing"], percent = keep => Number(chances[keep.rank].match(/[\d.]+/));
    const then = open(keeps[0].spot + points) ? keeps[0].then : "and forfeit";
    byID("verdict").replaceChildren("Keep ", ...shown(keeps[0]), ` ${then}`, make("small", `Your chance to win the game is then ${chances[keeps[0].rank]}.`));
    rows.replaceChildren(...keeps.map(keep => {
      const bar = make("div");
      bar.style.width = `${100 * percent(keep) / Math.max(percent(keeps[0]), 1)}%`;
      return make("tr", Object.assign(make("th", ...shown(keep)), { scope: "row" }), make("td", chances[keep.rank]), make("td", bar));
    }));
  }

  fields.dice.value = opening;
  diceTray(fields.dice);
  form.addEventListener("input", ({ target }) => {
    wanted[target.name] = target.value;
    advise();
  });
  more.onclick = () => more.ariaPressed = more.ariaPressed === "false";
  advise();
  byID("chart").hidden = true;
  byID("advisor").hidden = false;
});
