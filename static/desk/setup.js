// Conveniences on the pages for setting a campaign up. Each page also works without them.
(() => {
  const each = (selector, act) => document.querySelectorAll(selector).forEach(act);

  each("[data-print]", (button) => button.addEventListener("click", () => print()));
  // WebKit places its caret after a click's listeners have run, so select a moment later.
  each("[data-select]", (box) => {
    for (const type of ["focus", "click"]) box.addEventListener(type, () => setTimeout(() => box.setSelectionRange(0, box.value.length)));
  });
  // Each change asks for a new preview, so "Use this map" never saves one made for other numbers.
  each("form[data-at-once]", (form) => {
    const keep = document.getElementById("keep");
    form.addEventListener("change", () => form.submit());
    // A typed number is sent only when the box is left, and a tap on the button would overtake it.
    form.addEventListener("input", ({ target }) => keep?.toggleAttribute("disabled", target.value !== target.defaultValue));
  });
  customElements.whenDefined("game-map").then(() => each("[data-whole] game-map", (map) => map.zoom(0)));

  // A unit's form: a tap on the map fills in the cell, and untouched stats follow the kind.
  each("[data-cell-box]", (box) => {
    const { form } = box;
    const map = form.querySelector("game-map");
    const ring = () => map.sketch([map.cellNamed(box.value.trim())].filter(Boolean));
    box.addEventListener("input", ring);
    form.addEventListener("map:cell", ({ detail }) => {
      box.value = detail.name;
      ring();
    });
    form.addEventListener("change", ({ target }) => {
      if (target.name !== "kind") return;
      const [from, to] = target.value === "fort" ? ["mobile", "fort"] : ["fort", "mobile"];
      const stats = [...form.querySelectorAll("[data-fort]")];
      if (stats.every((stat) => stat.value === stat.dataset[from])) stats.forEach((stat) => (stat.value = stat.dataset[to]));
    });
  });
})();
