
// Go has worked out every keep and chance, and ranked them. This only looks them up.
unpack().then(({ tables, rolls, outlooks, opening }) => {
  const form = document.forms[0], fields = form.elements;
  const wanted = { ...opening }; // the reader's picks, which may not fit just now
  fields.points.append(...Array.from({ length: 31 }, (_, points) => new Option(points)));
  const turn = playTurn(fields);

  // offer fills a menu with the values that some items have, and returns those with the one that is picked.
  function offer(name, items, valueOf = item => item[name]) {
    const values = [...new Set(items.map(item => String(valueOf(item))))], menu = fields[name];
    if (String(values) !== String([...menu.options].map(option => option.value))) menu.replaceChildren(...values.map(value => new Option(value, value)));
    menu.value = values.includes(String(wanted[name])) ? wanted[name] : values.findLast(value => Number(value) < wanted[name]) ?? values[0];
    menu.disabled = values.length < 2;
    return items.filter(item => String(valueOf(item)) === menu.value);
  }

  function advise() {
    wanted.thrownOff = fields.thrownOff.value;
    const [table] = offer("table", tables, table => table.name);
    const [situation] = ["toBeat", "tied", "after", "thrownOff"].reduce((left, name) => offer(name, left), table.situations);
    const { spots, chances, forfeits = [] } = outlooks[situation.outlook];
    for (const name of ["table", "tied", "thrownOff"]) fields[name].parentNode.hidden = fields[name].disabled;
    fields.points.disabled = fields.left.value === "0";
    if (fields.points.disabled) return;

    const rollOf = dice => rolls[table.rolls][[...dice].sort().join("")].at(fields.mustKeep.value === "2" ? -1 : 0);
    const { spot } = rollOf("1".repeat(fields.left.value));
    for (const { index } of fields.points.options) fields.points[index].disabled = !spots.includes(spot + index) || forfeits.includes(spot + index);
    if (fields.points.selectedOptions[0].disabled) fields.points.value = 0;
    const points = Number(fields.points.value), rank = keep => spots.indexOf(keep.spot + points);
    const weighed = keep => ({ ...keep, chance: chances[rank(keep)], ...forfeits.includes(keep.spot + points) && { then: "forfeit", left: 0 } });
    turn.advise(turn.isWhole() ? rollOf(fields.dice.value).keeps.toSorted((a, b) => rank(a) - rank(b)).map(weighed) : null);
  }

  form.addEventListener("input", ({ target }) => {
    wanted[target.name] = target.value;
    advise();
  });
  advise();
  byID("chart").hidden = true;
  byID("advisor").hidden = false;
});
