// A live event's cells: one tap on the map chooses a cell, and a second makes a range of the two.
(() => {
  const field = document.querySelector("[data-tapping=area]");
  let corner = null;

  document.addEventListener("map:cell", ({ detail: cell, target: map }) => {
    const from = corner ?? cell;
    field.value = from.name === cell.name ? cell.name : `${from.name}:${cell.name}`;
    corner = corner ? null : cell;
    const span = (a, b) => Array.from({ length: Math.abs(a - b) + 1 }, (_, n) => Math.min(a, b) + n);
    map.light("");
    map.ring(span(from.row, cell.row).flatMap((row) => span(from.column, cell.column).map((column) => map.cell(column, row))));
  });

  // Another kind of event keeps the cells that are chosen.
  document.querySelector(".live-events").addEventListener("click", ({ target: link }) => {
    if (!link.href || !field?.value) return;
    const query = new URLSearchParams(link.search);
    if (!query.has("unit")) query.set("cells", field.value);
    link.search = query;
  });
})();
