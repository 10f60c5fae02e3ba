// Shows the waiting orders: in a list above the tabs, and beside their units.
// The list is folded to its most urgent order, so that it covers little of the screen.
const Outbox = (() => {
  const SENT_SHOWN_MS = 8000;
  const box = document.getElementById("outbox");
  const more = box.querySelector("[data-more]");
  const words = box.dataset;
  const note = (when) => box.querySelector(`[data-when=${when}]`);
  let sent = []; // since the player's last tap
  let drawn;

  const stateOf = (order) => (order.answer ? "saved" : order.refusal ? "refused" : "unsent");

  function row(order) {
    const state = stateOf(order);
    const item = box.querySelector("template").content.firstElementChild.cloneNode(true);
    const part = (name) => item.querySelector(`[data-${name}]`);
    item.dataset.state = state;
    item.querySelector("strong").textContent = order.answer ? "✓" : `${words[state]}:`;
    // The answer to a unit's order names the unit and says what it will do.
    const [label, answer] = order.answer && order.unit ? [order.answer] : [order.label, order.answer ?? order.refusal?.reason];
    part("label").textContent = label;
    part("answer").textContent = answer ?? "";
    part(order.refusal ? "close" : "decide").remove();
    if (order.answer) part("close").setAttribute("aria-label", words.dismiss);
    if (order.refusal?.isConflict) part("send").textContent = words.anyway;
    else if (order.refusal) part("discard").classList.add("primary");
    part("send")?.addEventListener("click", () => Play.tell("insisted", order));
    part("discard").addEventListener("click", () => (order.answer ? forget(order) : Play.tell("discarded", order)));
    return item;
  }

  function forget(order) {
    sent = sent.filter((each) => each !== order);
    draw();
  }

  const unfold = (isOpen) => {
    more.setAttribute("aria-expanded", isOpen);
    box.classList.toggle("play-unfolded", isOpen);
  };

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
    note("kept").hidden = !unsent.length || refused.length > 0 || !Waiting.allStored();
    note("unkept").hidden = !unsent.length || Waiting.allStored();
    if (drawn === JSON.stringify(listed)) return; // a redraw could swallow a tap
    drawn = JSON.stringify(listed);
    box.hidden = !listed.length;
    box.dataset.state = listed.length ? stateOf(listed[0]) : "";
    box.querySelector("ul").replaceChildren(...listed.map(row));
    more.firstElementChild.textContent = `+${listed.length - 1}`;
    if (listed.length > 1) box.querySelector("li > span").after(more);
    else unfold(false);
  }

  function saySent(order, answer) {
    const told = { ...order, answer };
    sent.unshift(told);
    setTimeout(() => forget(told), SENT_SHOWN_MS);
  }

  function sayNotReady() {
    note("ready").hidden = false;
    unfold(true);
    box.scrollTop = 0;
  }

  Play.on("shown", ({ cause }) => {
    if (cause === "tap" || cause === "order") sent = [];
    draw();
  });
  more.addEventListener("click", () => unfold(!box.classList.contains("play-unfolded")));
  addEventListener("storage", draw);
  return { draw, saySent, sayNotReady, words };
})();
