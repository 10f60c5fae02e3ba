// The map's brush. Strokes lie over the saved map until the form is sent, and the browser keeps
// them meanwhile, so a closed tab or a lost connection costs nothing.
customElements.whenDefined("game-map").then(() => {
  const SIDE = 20; // of a cell, in the drawing's units
  const [TERRAIN, OWNER] = [0, 1];
  const form = document.getElementById("painter");
  const [undoButton, saveButton, onward] = ["undo", "save", "onward"].map((id) => document.getElementById(id));
  const { strokes: field, brush, tool, cells: typed } = form.elements;
  const map = form.querySelector("game-map");
  const [width, height] = [map.columns.length, map.rows];
  const brushes = new Map([...brush].map((input) => [input.value, input]));

  // A picture is [terrain, owner] for each cell, in reading order. It is replaced, never changed.
  const saved = JSON.parse(document.getElementById("ground").textContent);
  const history = [];
  let picture = saved;
  let stroke = null; // while a finger is down, or a box waits for its second corner
  let mayLeave = false;

  const indexOf = ({ column, row }) => row * width + column;
  const placeOf = (index) => [index % width, Math.floor(index / width)];
  const changed = (layer) => [...saved.keys()].filter((index) => picture[index][layer] !== saved[index][layer]);
  const ownerBrush = (mark) => brushes.get(`owner:${mark ?? ""}`);

  // Shapes
  function box(a, b, grow = 0) {
    const span = (from, to, size) => [Math.max(Math.min(from, to) - grow, 0), Math.min(Math.max(from, to) + grow, size - 1)];
    const [[left, right], [top, bottom]] = [span(a.column, b.column, width), span(a.row, b.row, height)];
    const found = [];
    for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) found.push(indexOf({ column, row }));
    return found;
  }

  function line(a, b, grow) {
    const steps = Math.max(Math.abs(b.column - a.column), Math.abs(b.row - a.row), 1);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const [column, row] = ["column", "row"].map((axis) => Math.round(a[axis] + ((b[axis] - a[axis]) * step) / steps));
      return box({ column, row }, { column, row }, grow);
    }).flat();
  }

  // It stops at a diagonal line. An owner's fill also stops at the shore.
  function patch(cell, layer) {
    const look = ([terrain, owner]) => (layer === TERRAIN ? terrain : `${owner} ${terrain === "water"}`);
    const found = new Set([indexOf(cell)]);
    for (const index of found) {
      const [column] = placeOf(index);
      for (const next of [index - width, index + width, column > 0 ? index - 1 : -1, column < width - 1 ? index + 1 : -1]) {
        if (picture[next] && look(picture[next]) === look(picture[index])) found.add(next);
      }
    }
    return [...found];
  }

  // Painting
  function painted(base, indices, layer, value) {
    const next = [...base];
    for (const index of indices) {
      const [terrain, owner] = layer === TERRAIN ? [value, base[index][OWNER]] : [base[index][TERRAIN], value];
      next[index] = [terrain, terrain === "mountains" ? null : owner]; // nobody owns them
    }
    return next;
  }

  function reach(cell) {
    stroke ??= { before: picture, first: cell, last: cell };
    const [layer, value] = brush.value.startsWith("owner:") ? [OWNER, brush.value.slice(6) || null] : [TERRAIN, brush.value];
    if (tool.value === "box") picture = painted(stroke.before, box(stroke.first, cell), layer, value);
    else if (tool.value !== "fill") picture = painted(picture, line(stroke.last, cell, tool.value === "broad" ? 1 : 0), layer, value);
    else if (picture === stroke.before) picture = painted(picture, patch(cell, layer), layer, value);
    stroke.last = cell;
    draw();
    map.point(cell);
  }

  function finish() {
    if (stroke && String(stroke.before) !== String(picture)) history.push(stroke.before);
    stroke = null;
    keep();
  }

  function undo() {
    picture = stroke?.before ?? history.pop() ?? picture;
    stroke = null;
    draw();
    keep();
  }

  // Drawing, under the units
  const svg = (name, attributes) => {
    const element = document.createElementNS(map.drawing.namespaceURI, name);
    for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
    return element;
  };
  const wet = svg("g", { class: "painter-wet" });
  map.drawing.querySelector(".map-places, .map-units, .map-sketch").before(wet);

  // Terrain is see-through over the GM's picture, so the picture must first cover the saved terrain.
  const underlay = map.drawing.querySelector(".map-underlay");
  const [stencil, patchOfUnderlay] = [svg("clipPath", { id: "painter-fresh" }), svg("use", { class: "map-underlay", href: `#${underlay?.id}`, "clip-path": "url(#painter-fresh)" })];

  function bareUnderlay(d) {
    stencil.replaceChildren(svg("path", { d }));
    return underlay && d ? [stencil, patchOfUnderlay] : [];
  }

  function draw() {
    const fresh = [...new Set([...changed(TERRAIN), ...changed(OWNER)])];
    const corner = (index) => `M${placeOf(index).map((at) => at * SIDE).join(" ")}`;
    const squares = (indices) => indices.map((index) => `${corner(index)}h20v20h-20z`).join("");
    const having = (layer, value) => fresh.filter((index) => picture[index][layer] === value);
    const layers = [];
    for (const terrain of new Set(fresh.map((index) => picture[index][TERRAIN]))) {
      const d = squares(having(TERRAIN, terrain));
      layers.push({ d, class: `map-${terrain}` }, { d, fill: `url(#map-${terrain}-texture)` });
    }
    layers.push({ d: squares(fresh), fill: "url(#map-grid)" });
    for (const mark of new Set(fresh.map((index) => picture[index][OWNER]).filter(Boolean))) {
      const [d, input] = [squares(having(OWNER, mark)), ownerBrush(mark)];
      layers.push({ d, fill: input.dataset.colour, opacity: 0.22 }, { d, fill: `url(#${input.parentNode.querySelector("pattern").id})`, opacity: 0.6 });
    }
    wet.replaceChildren(...bareUnderlay(squares(fresh)), ...layers.map((attributes) => svg("path", attributes)));
  }

  map.describe = (cell) => {
    const [terrain, owner] = picture[indexOf(cell)];
    const words = [brushes.get(terrain), owner && ownerBrush(owner)].filter(Boolean).map((input) => input.parentNode.textContent.trim());
    return [map.nameOf(cell), ...words].join(" · ");
  };

  // Keeping what is not saved. A browser may refuse storage; the warning on leaving still holds.
  const draftKey = `riskweb-strokes-${form.dataset.draft}`;
  const storage = (act) => {
    try {
      return act(localStorage);
    } catch {
      return null;
    }
  };

  function keep() {
    const [terrain, owners] = [TERRAIN, OWNER].map((layer) => changed(layer).map((index) => [placeOf(index), picture[index][layer]]));
    field.value = terrain.length || owners.length ? JSON.stringify({ terrain, owners }) : "";
    storage((kept) => (field.value ? kept.setItem(draftKey, field.value) : kept.removeItem(draftKey)));
    form.classList.toggle("painting", tool.value !== "move");
    undoButton.disabled = !history.length;
    onward.hidden = Boolean(field.value || typed.value);
    saveButton.hidden = !onward.hidden;
    if (!field.value) document.getElementById("restored").hidden = true;
  }

  function restore() {
    const draft = JSON.parse(field.value || storage((kept) => kept.getItem(draftKey)) || "{}");
    stroke = { before: picture };
    [draft.terrain, draft.owners].forEach((dabs = [], layer) => {
      for (const [[column, row], value] of dabs) {
        const possible = column < width && row < height && (layer === TERRAIN || !value || ownerBrush(value));
        if (possible) picture = painted(picture, [indexOf({ column, row })], layer, value);
      }
    });
    document.getElementById("restored").hidden = false;
    draw();
    finish();
  }

  // Fingers and the mouse. While a brush is out, the map's own dragging and tapping are held back.
  const fingers = new Map();
  const whilePainting = (type, act) => map.window.addEventListener(type, (event) => {
    if (tool.value === "move" || !map.drawing.contains(event.target)) return;
    event.stopPropagation();
    act?.(event);
  }, { capture: true });

  whilePainting("click");
  whilePainting("pointerdown", (event) => {
    if (event.button) return;
    if (stroke) undo(); // a second finger: the first was the start of a pinch, not a stroke
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    map.drawing.setPointerCapture(event.pointerId);
    const cell = map.cellAt(event);
    if (fingers.size === 1 && cell) reach(cell);
  });
  whilePainting("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    fingers.set(event.pointerId, event);
    const cell = map.cellAt(event);
    if (fingers.size > 1) map.window.scrollBy((last.clientX - event.clientX) / 2, (last.clientY - event.clientY) / 2);
    else if (stroke && cell && indexOf(cell) !== indexOf(stroke.last)) reach(cell);
  });
  for (const type of ["pointerup", "pointercancel"]) whilePainting(type, (event) => fingers.delete(event.pointerId) && finish());

  // The keyboard: Enter paints at the cursor, and a box takes one Enter at each corner.
  form.addEventListener("map:cell", ({ detail }) => {
    if (tool.value === "move") return;
    const opensABox = tool.value === "box" && !stroke;
    reach(detail);
    if (opensABox) keep();
    else finish();
  });
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyZ" || event.target === typed) return;
    event.preventDefault();
    undo();
  });

  undoButton.addEventListener("click", undo);
  form.addEventListener("input", finish);
  form.querySelector(".painter-kit").addEventListener("change", () => map.scrollIntoView({ block: "nearest" }));

  // Leaving with unsaved strokes. iOS has no `beforeunload`, so the page's own links ask for themselves.
  form.addEventListener("submit", () => (mayLeave = true));
  addEventListener("pageshow", () => (mayLeave = false));
  addEventListener("beforeunload", (event) => field.value && !mayLeave && event.preventDefault());
  document.addEventListener("click", (event) => {
    if (!field.value || !event.target.closest("a[href]:not([href^='#'])")) return;
    mayLeave = confirm(form.dataset.leaving);
    if (!mayLeave) event.preventDefault();
  });

  const chosen = brushes.get(brush.value).parentNode;
  chosen.parentNode.scrollLeft = chosen.offsetLeft - chosen.parentNode.clientWidth / 2;
  map.zoom(0);
  restore();
});
