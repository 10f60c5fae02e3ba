// Taps gather the cells to scout, with no request, and one button then confirms them all.
(() => {
  const { root, find } = Play;
  const field = () => find('[data-tapping="cells"]');
  const namesIn = (text) => find("game-map").namesIn(text).map((name) => find("game-map").cellNamed(name)?.name).filter(Boolean);
  const cellsIn = (text) => namesIn(text).map((name) => find("game-map").cellNamed(name));

  function ask() {
    const [form, names] = [find(".play-look"), namesIn(field().value)];
    const [map, cells] = [find("game-map"), cellsIn(field().value)];
    const fill = (text, label) => text.replace("{cells}", () => cells.map(label).join(", "));
    form.hidden = !names.length;
    form.classList.add("play-look-tapped");
    form.elements.cell.value = names.join(" ");
    form.querySelector("p").textContent = fill(names.length > 1 ? form.dataset.several : form.dataset.one, (cell) => map.nameOf(cell));
    form.querySelector("button").textContent = fill(form.dataset.button, (cell) => map.shortNameOf(cell));
    map.ring(cells);
  }

  // A second tap drops a cell. With no look to spare, a new cell takes the place of the last.
  root.addEventListener("map:cell", ({ detail: { name } }) => {
    if (!field() || !find(".play-look")) return;
    const names = namesIn(field().value);
    const others = names.filter((each) => each !== name);
    const kept = others.slice(0, find(".play-look").dataset.most - 1);
    field().value = (names.includes(name) ? others : [...kept, name]).join(" ");
    field().form.classList.add("play-tapped");
    ask();
    Play.say(find(".play-look:not([hidden]) p"));
  });

  // What is typed may be misspelt, so the server reads it before it can be confirmed.
  root.addEventListener("input", ({ target }) => {
    if (target !== field()) return;
    target.form.classList.remove("play-tapped");
    find(".play-look")?.setAttribute("hidden", "");
    find("game-map").ring(cellsIn(target.value));
  });

  Play.on("shown", ({ cause }) => {
    if (!field()) return;
    const [map, cells] = [find("game-map"), cellsIn(field().value)];
    if (find(".play-tapped") && find(".play-look")) ask();
    else if (field().value !== field().defaultValue) find(".play-look")?.setAttribute("hidden", "");
    map.ring(cells);
    if (cause === "news" || !find("[data-look]")) return;
    map.point(cells.pop());
    map.show(map.cursor);
  });
})();
