// What a tap on the map does: it opens a unit, chooses a cell, or adds to a route.
(() => {
  const { root, find } = Play;
  const waypoints = (field) => find("game-map").namesIn(field.value);
  const origin = () => find("[data-origin]")?.dataset.origin;

  function sketch() {
    const [map, field] = [find("game-map"), find("[data-tapping]")];
    if (field && !field.value) field.form.classList.remove("play-tapped");
    document.documentElement.classList.toggle("play-tall-bar", Boolean(find(".play-tapped fieldset")));
    if (!map || !field || field.dataset.tapping === "cells") return;
    const cells = waypoints(field).map((name) => map.cellNamed(name)).filter(Boolean);
    const isRoute = field.dataset.tapping === "route";
    map.sketch(isRoute && cells.length ? [map.cellNamed(origin()), ...cells] : cells);
  }

  // A retreat may not reach as far as a march.
  function lightReach() {
    const reach = find(`[data-reach="${find("[name=retreat]:checked")?.value}"]`)?.dataset;
    if (!reach) return;
    find("game-map").light(reach.outline);
    if (find("[data-lit]")) find("[data-lit]").textContent = reach.names;
  }

  function openUnitAt(name) {
    const units = [...root.querySelectorAll(`[data-cell="${name}"]`)];
    (units.find((unit) => unit.dataset.kind !== "fort") ?? units[0])?.click();
  }

  function addWaypoint(field, name) {
    // A refused route is started afresh, not added to.
    const refused = field.hasAttribute("aria-invalid") && field.value === field.defaultValue;
    const cells = refused ? [] : waypoints(field);
    field.value = (cells[cells.length - 1] === name ? cells.slice(0, -1) : [...cells, name]).join(" ");
    field.form.classList.add("play-tapped");
  }

  root.addEventListener("map:cell", ({ detail: { name } }) => {
    const field = find("[data-tapping]");
    if (field?.dataset.tapping === "cells") return; // see scouting.js
    if (field?.dataset.tapping === "cell") field.value = name;
    else if (!origin()) openUnitAt(name);
    else if (name === origin() && !field?.value) (find("#play-neighbour") ?? find("#play-close")).click();
    else if (field) addWaypoint(field, name);
    else find("#play-close").click();
    sketch();
    if (field?.form.hasAttribute("data-send-on-tap")) field.form.querySelector("button").click();
  });
  root.addEventListener("input", sketch);
  root.addEventListener("change", lightReach);
  root.addEventListener("click", ({ target }) => {
    if (!target.hasAttribute("data-undo")) return;
    const field = find("[data-tapping]");
    field.value = waypoints(field).slice(0, -1).join(" ");
    sketch();
  });

  // The bar that says "Not saved yet" gives way to the list of waiting orders.
  Play.on("waits", () => {
    find(".play-tapped")?.classList.remove("play-tapped");
    sketch();
  });
  Play.on("shown", () => {
    sketch();
    lightReach();
  });
})();
