// <game-map>: zoom by pinch, Ctrl + wheel, buttons and keys; pan by dragging; choose a cell.
// Choosing fires "map:cell", which bubbles, with {column, row, name} as its detail.
// A campaign's map keeps its place when it is drawn again, and from page to page in one tab.
(() => {
  const SIDE = 20; // of a cell, in the drawing's units
  const [SMALLEST_TO_TAP, COMFORTABLE, LARGEST] = [24, 32, 96]; // a cell's side, in pixels
  const ZOOM_STEP = 1.5;
  const DRAG_FROM = 5;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const LABELS_FROM = 44; // a cell's side, in pixels
  const STAT_WIDTH = 0.85; // of a digit or a slash, on average, beside a letter's
  const MOST_WORDS = 8; // of a place's name, for the preview of a typed route
  const STORED = "map places";
  const places = new Map(storedPlaces());
  const plain = (name) => name.normalize("NFKD").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
  const centreOf = ({ column, row }) => `${(column + 0.5) * SIDE} ${(row + 0.5) * SIDE}`;
  const ringAround = (cell) => `M${centreOf(cell)}m-6 0a6 6 0 1 1 0 .01`;

  // A browser may forbid storage. Its maps then keep their places only within a page.
  function storedPlaces() {
    try {
      return JSON.parse(sessionStorage.getItem(STORED));
    } catch {
      return [];
    }
  }

  // The next page's window may be another size, so a zoom that nobody chose is not kept.
  addEventListener("pagehide", () => {
    const kept = [...places].map(([key, place]) => [key, { ...place, size: place.zoom, cursor: undefined }]);
    try {
      sessionStorage.setItem(STORED, JSON.stringify(kept));
    } catch {}
  });

  function svg(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  class GameMap extends HTMLElement {
    connectedCallback() {
      if (this.window) return;
      this.window = this.querySelector(".map-window");
      this.drawing = this.querySelector(".map-drawing");
      this.columns = [...this.querySelector(".map-columns").children].map((each) => each.textContent);
      this.rows = this.querySelector(".map-rows").children.length;
      this.signs = [...this.querySelectorAll("[data-place]")];
      this.window.setAttribute("role", "application");
      this.window.setAttribute("aria-label", this.window.dataset.keys);
      this.listenToMouse();
      this.listenToPinch();
      this.window.addEventListener("keydown", (event) => this.onKey(event));
      this.window.addEventListener("scroll", () => this.remember());
      for (const button of this.querySelectorAll("[data-zoom]")) {
        const factor = button.dataset.zoom === "in" ? ZOOM_STEP : 1 / ZOOM_STEP;
        button.addEventListener("click", () => this.step(factor));
      }
      this.fitToWindow();
      new ResizeObserver(() => this.fitToWindow()).observe(this);
    }

    // The cell under a pointer event, if any.
    cellAt({ clientX, clientY }) {
      const box = this.drawing.getBoundingClientRect();
      const [column, row] = [clientX - box.left, clientY - box.top].map((at) => Math.floor(at / this.size));
      return this.columns[column] && row >= 0 && row < this.rows ? this.cell(column, row) : null;
    }

    cell(column, row) {
      return { column, row, name: this.columns[column] + (row + 1) };
    }

    // By its own name or its place's, typed in any case and spacing.
    cellNamed(name) {
      const sign = this.signs.find((each) => plain(each.dataset.place) === plain(name));
      if (sign) return this.cell(sign.x.baseVal.value / SIDE, sign.y.baseVal.value / SIDE);
      const [, letters, number] = plain(name).match(/^(\D+)(\d+)$/) ?? [];
      const column = this.columns.indexOf(letters);
      return column >= 0 && number >= 1 && number <= this.rows ? this.cell(column, number - 1) : null;
    }

    // The names in a typed list. One may take several words.
    namesIn(text) {
      const [words, names] = [text.split(/[\s,]+/).filter(Boolean), []];
      while (words.length) {
        let count = Math.min(words.length, MOST_WORDS);
        while (count > 1 && !this.cellNamed(words.slice(0, count).join(" "))) count--;
        names.push(words.splice(0, count).join(" "));
      }
      return names;
    }

    signAt({ column, row }) {
      return this.signs.find(({ x, y }) => x.baseVal.value === column * SIDE && y.baseVal.value === row * SIDE);
    }

    // A cell in words for people, as `Gazetteer.label` and `short_label` give it.
    nameOf(cell) {
      const sign = this.signAt(cell);
      return this.shortNameOf(cell) + (sign ? ` (${sign.dataset.place})` : "");
    }

    shortNameOf({ name }) {
      return name.replace(/^[А-Я]+/, "$&\u2011");
    }

    // A dashed line through cells, with a ring on each after the first; or on the only one.
    sketch(cells) {
      const rings = cells.slice(cells.length > 1 ? 1 : 0).map(ringAround);
      this.querySelector(".map-sketch").setAttribute("d", cells.length ? `M${cells.map(centreOf).join("L")}${rings.join("")}` : "");
    }

    // A ring on each cell.
    ring(cells) {
      this.querySelector(".map-sketch").setAttribute("d", cells.map(ringAround).join(""));
    }

    // Light other cells than those that the map was drawn with; none, if `outline` is empty.
    light(outline) {
      const everything = `M0 0h${this.columns.length * SIDE}v${this.rows * SIDE}H0z`;
      this.querySelector(".map-unlit")?.setAttribute("d", outline && everything + outline);
      this.querySelector(".map-lit")?.setAttribute("d", outline);
    }

    // What the drawing shows in a cell, in words.
    describe(cell) {
      const { column, row } = cell;
      const centre = Object.assign(this.drawing.createSVGPoint(), { x: (column + 0.5) * SIDE, y: (row + 0.5) * SIDE });
      const region = (kind) => [...this.querySelectorAll(`[data-${kind}]`)].find((path) => path.isPointInFill(centre))?.dataset[kind];
      const units = [...this.querySelectorAll(".map-units")].map((group) => {
        const here = [...group.querySelectorAll(`[x="${column * SIDE}"][y="${row * SIDE}"]`)];
        return here.length && `${group.dataset.faction}: ${here.map((unit) => unit.textContent).join(", ")}`;
      });
      const worth = this.signAt(cell)?.dataset.worth;
      return [this.nameOf(cell), region("terrain") ?? this.dataset.land, region("owner"), ...units, region("seen"), worth].filter(Boolean).join(" · ");
    }

    point(cell) {
      this.cursor = cell;
      const cursor = this.querySelector(".map-cursor");
      cursor.setAttribute("x", cell.column * SIDE);
      cursor.setAttribute("y", cell.row * SIDE);
      this.querySelector(".map-caption").textContent = this.describe(cell);
      this.remember();
    }

    choose(cell) {
      this.point(cell);
      this.dispatchEvent(new CustomEvent("map:cell", { detail: cell, bubbles: true }));
    }

    // Scroll a cell to the middle, unless it is in view with `margin` pixels to spare.
    show({ column, row }, margin = 0) {
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.window;
      const scroll = (index, from, span) => {
        const at = index * this.size;
        return at - margin >= from && at + this.size + margin <= from + span ? from : at - (span - this.size) / 2;
      };
      this.window.scrollTo(scroll(column, scrollLeft, clientWidth - this.ruler), scroll(row, scrollTop, clientHeight - this.ruler));
    }

    fitToWindow() {
      if (!this.clientWidth || this.clientWidth === this.fittedTo) return;
      const first = !this.fittedTo;
      this.fittedTo = this.clientWidth;
      this.ruler = this.querySelector(".map-corner").offsetWidth;
      const tallest = parseFloat(getComputedStyle(this.window).maxHeight) || Infinity;
      const across = (this.clientWidth - this.ruler) / this.columns.length;
      this.whole = Math.min(across, (tallest - this.ruler) / this.rows, LARGEST);
      if (first) this.open(across);
      else this.rescale(this.size);
    }

    open(across) {
      const place = places.get(this.key);
      const roomy = [this.whole, Math.min(across, COMFORTABLE)].find((size) => size >= SMALLEST_TO_TAP);
      this.resize(place?.size ?? roomy ?? COMFORTABLE);
      this.chosenZoom = place?.zoom;
      if (place) this.middle = place.middle;
      if (place?.cursor) this.point(place.cursor);
      const { centre } = this.dataset;
      if (centre) this.home = this.cell(...centre.split(" ").map(Number));
      if (centre && !place) this.show(this.home, Infinity);
      else if (this.chosen && this.chosen !== place.chosen) this.show(this.home, this.size / 2);
      this.remember();
    }

    get chosen() {
      return this.querySelector(".map-chosen") && this.dataset.centre;
    }

    // The desk's pages of one campaign differ only after its number.
    get key() {
      const campaign = location.pathname.replace(/(\/\d+\/).*/, "$1");
      return `${campaign}#${this.id} ${this.columns.length} ${this.rows}`;
    }

    // The spot in the middle of the window, in cells.
    get middle() {
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.window;
      return [scrollLeft + clientWidth / 2, scrollTop + clientHeight / 2].map((at) => (at - this.ruler) / this.size);
    }

    set middle(spot) {
      const [x, y] = spot.map((at) => at * this.size + this.ruler);
      this.window.scrollTo(Math.round(x - this.window.clientWidth / 2), Math.round(y - this.window.clientHeight / 2));
    }

    remember() {
      if (!this.isConnected || !this.size) return;
      const { size, chosenZoom: zoom, middle, cursor, chosen } = this;
      places.set(this.key, { size, zoom, middle, cursor, chosen });
    }

    // Under each unit, its name and stats as its title gives them: "Name (kind 1/2/3/4)".
    // A cell has room for one label, which goes to the last unit drawn there.
    label() {
      const pixels = clamp(this.size / 5, 9, 13);
      const letters = this.size < LABELS_FROM ? 0 : Math.floor(this.size / pixels / 0.66);
      this.style.setProperty("--map-label", `${(pixels * SIDE) / this.size}px`);
      if (letters === (this.letters ?? 0)) return;
      this.letters = letters;
      this.classList.toggle("map-labelled", letters > 0);
      this.querySelector(".map-labels")?.remove();
      if (!letters) return;
      const spot = (unit, aside = 0) => `${unit.x.baseVal.value + aside} ${unit.y.baseVal.value}`;
      const units = new Map([...this.querySelectorAll(".map-units > use")].map((unit) => [spot(unit), unit]));
      const labels = [...units].map(([at, unit]) => {
        const [, name = "", stats = ""] = unit.textContent.match(/^(.*) \([^()]* ([\d/]+)\)$/) ?? [];
        const lines = unit.dataset.label?.split("|") ?? [name, stats];
        const room = units.has(spot(unit, SIDE)) || units.has(spot(unit, -SIDE)) ? letters : letters * 2;
        const [first, second] = lines;
        const cut = [...first].length > room ? `${[...first].slice(0, room - 1).join("")}…` : first;
        // Stats are never cut short: they are squeezed instead.
        const squeeze = second.length * STAT_WIDTH > room ? { textLength: ((SIDE - 1) * room) / letters, lengthAdjust: "spacingAndGlyphs" } : {};
        return svg("g", { transform: `translate(${at})` },
          svg("text", { x: SIDE / 2, y: SIDE - 0.8, dy: "-1em" }, cut),
          svg("text", { x: SIDE / 2, y: SIDE - 0.8, ...squeeze }, second));
      });
      this.querySelector(".map-sketch").before(svg("g", { class: "map-labels" }, ...labels));
    }

    resize(size) {
      this.size = clamp(size, this.whole, LARGEST);
      this.style.setProperty("--map-cell", `${this.size}px`);
      this.dataset.every = this.size < 10 ? 5 : this.size < 17 ? 2 : 1;
      this.querySelector("[data-zoom=out]").setAttribute("aria-disabled", this.size === this.whole);
      this.querySelector("[data-zoom=in]").setAttribute("aria-disabled", this.size === LARGEST);
      this.label();
    }

    // One step in or out. The chosen unit, or else the cell pointed at, stays in view if it was.
    step(factor) {
      const watched = [this.chosen && this.home, this.cursor].find((cell) => cell && this.isInView(cell));
      this.zoom(this.size * factor);
      if (watched) this.show(watched);
    }

    isInView({ column, row }) {
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.window;
      const [x, y] = [(column + 0.5) * this.size - scrollLeft, (row + 0.5) * this.size - scrollTop];
      return x >= 0 && y >= 0 && x <= clientWidth - this.ruler && y <= clientHeight - this.ruler;
    }

    // A zoom right out is remembered as 0, which fits the whole map into any window.
    zoom(size, x, y) {
      this.chosenZoom = size > this.whole ? Math.min(size, LARGEST) : 0;
      this.rescale(size, x, y);
    }

    // The spot at (x, y) on the screen stays put; by default, the middle of the window.
    rescale(size, x, y) {
      const frame = this.window.getBoundingClientRect();
      x ??= frame.left + frame.width / 2;
      y ??= frame.top + frame.height / 2;
      const before = this.drawing.getBoundingClientRect();
      this.resize(size);
      const after = this.drawing.getBoundingClientRect();
      const grown = after.width / before.width;
      this.window.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
      this.remember();
    }

    onKey(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const { column, row } = this.cursor ?? this.home ?? this.cell(0, 0);
      if (event.key in ARROWS) {
        const [right, down] = ARROWS[event.key];
        this.point(this.cell(clamp(column + right, 0, this.columns.length - 1), clamp(row + down, 0, this.rows - 1)));
        this.show(this.cursor);
      } else if (["Enter", " "].includes(event.key)) this.choose(this.cell(column, row));
      else if (["+", "="].includes(event.key)) this.step(ZOOM_STEP);
      else if (event.key === "-") this.step(1 / ZOOM_STEP);
      else return;
      event.preventDefault();
    }

    listenToMouse() {
      let last, dragged;
      this.drawing.addEventListener("pointerdown", (event) => {
        [last, dragged] = [event, false];
      });
      this.drawing.addEventListener("pointermove", (event) => {
        if (!last || event.pointerType !== "mouse" || event.buttons !== 1) return;
        const [x, y] = [last.clientX - event.clientX, last.clientY - event.clientY];
        if (!dragged && Math.hypot(x, y) < DRAG_FROM) return;
        this.drawing.setPointerCapture(event.pointerId);
        this.window.scrollBy(x, y);
        [last, dragged] = [event, true];
      });
      this.drawing.addEventListener("click", (event) => {
        const cell = this.cellAt(event);
        if (cell && !dragged) this.choose(cell);
        last = null;
      });
      this.window.addEventListener("wheel", (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.zoom(this.size * Math.exp(-clamp(event.deltaY, -30, 30) / 100), event.clientX, event.clientY);
      }, { passive: false });
    }

    listenToPinch() {
      let sizePerSpread;
      const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      this.window.addEventListener("touchstart", ({ touches }) => {
        if (touches.length === 2) sizePerSpread = this.size / spread(touches);
      }, { passive: true });
      this.window.addEventListener("touchmove", (event) => {
        if (event.touches.length !== 2 || !sizePerSpread) return;
        if (event.cancelable) event.preventDefault();
        const [a, b] = event.touches;
        this.zoom(sizePerSpread * spread([a, b]), (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
      }, { passive: false });
    }
  }

  // A cell that is typed is pointed at, as one that is tapped would be.
  document.addEventListener("input", ({ target }) => {
    const map = target.matches("[data-tapping], [data-cell-box]") && document.querySelector("game-map");
    const cell = map && map.cellNamed(map.namesIn(target.value).pop() ?? "");
    if (!cell) return;
    map.point(cell);
    map.show(cell);
  });

  const define = () => customElements.define("game-map", GameMap);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", define);
  else define();
})();
