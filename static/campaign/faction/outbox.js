// Shows the waiting orders: in a list above the tabs, and beside their units.
const Outbox = (() => {
  const box = document.getElementById("outbox");
  const words = box.dataset;
  const note = (when) => box.querySelector(`[data-when=${when}]`);
  let sent = []; // since the player's last tap
  let drawn;

  const stateOf = (order) => (order.answer ? "saved" : order.refusal ? "refused" : "unsent");

  function row(order) {
    const item = box.querySelector("template").content.firstElementChild.cloneNode(true);
    const [again, discard] = item.querySelectorAll("button");
    item.querySelector("strong").textContent = `${words[stateOf(order)]}:`;
    item.querySelector("[data-label]").textContent = order.label;
    item.querySelector("[data-answer]").textContent = order.answer ?? order.refusal?.reason ?? "";
    again.textContent = order.refusal?.isConflict ? words.anyway : words.again;
    again.addEventListener("click", () => Play.tell("insisted", order));
    if (stateOf(order) !== "refused") again.remove();
    discard.addEventListener("click", () => {
      if (order.answer) sent = sent.filter((each) => each !== order);
      else Play.tell("discarded", order);
      draw();
    });
    if (order.answer) discard.setAttribute("aria-label", words.dismiss);
    return item;
  }

  function markUnits(orders) {
    for (const mark of Play.root.querySelectorAll("[data-waits]")) mark.remove();
    for (const order of orders.filter((each) => each.unit)) {
      const mark = Object.assign(document.createElement("em"), { textContent: `${words[stateOf(order)]}: ${order.choices}` });
      mark.dataset.waits = "";
      Play.find(`[data-unit="${CSS.escape(order.unit)}"] > span`)?.append(mark);
    }
  }

  // An order on its first way to the server is stored already, but is no news yet.
  function draw() {
    const orders = Waiting.all().filter((order) => order.hasWaited).reverse();
    const refused = orders.filter((order) => order.refusal);
    const unsent = orders.filter((order) => !order.refusal);
    const listed = [...refused, ...unsent, ...sent];
    markUnits(orders);
    if (!orders.length) note("ready").hidden = true;
    note("kept").hidden = !unsent.length || !Waiting.allStored();
    note("unkept").hidden = !unsent.length || Waiting.allStored();
    if (drawn === JSON.stringify(listed)) return; // a redraw could swallow a tap
    drawn = JSON.stringify(listed);
    box.hidden = !listed.length;
    box.dataset.state = listed.length ? stateOf(listed[0]) : "";
    box.querySelector("ul").replaceChildren(...listed.map(row));
  }

  function saySent(order, answer) {
    sent.unshift({ ...order, answer });
  }

  function sayNotReady() {
    note("ready").hidden = false;
    box.scrollTop = 0;
  }

  Play.on("shown", ({ cause }) => {
    if (cause === "tap" || cause === "order") sent = [];
    draw();
  });
  addEventListener("storage", draw);
  return { draw, saySent, sayNotReady, words };
})();
