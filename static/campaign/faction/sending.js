// Sends the waiting orders, oldest first, until the server saves or refuses each.
const Sending = (() => {
  const TIMEOUT_MS = 15000;
  const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 8000];
  const { root } = Play;
  let tapped = null; // the order that htmx is sending
  let busy = false;
  let pause = FIRST_RETRY_MS;
  let timer;
  let unreachable = false;
  let failedByHand = null; // a write that does not wait, and got no answer

  const unsent = () => Waiting.all().filter((order) => !order.refusal);
  const textOf = (elements) => [...elements].map((each) => each?.textContent).join(" ").replace(/\s+/g, " ").trim();

  // Anything else, such as a server's error or a Wi-Fi login page, leaves the order waiting.
  const isAnswer = (status, html) => [200, 409, 422].includes(status) && html.includes('id="play-screen"');

  function wait(order) {
    if (Waiting.has(order)) Waiting.put({ ...order, hasWaited: true });
    timer = setTimeout(sendAll, pause);
    pause = Math.min(2 * pause, LONGEST_RETRY_MS);
  }

  // The fields that say how the unit stood when its order was given.
  const conditionsOf = ({ seen = [], origin }) => [...seen.map((each) => ["seen", each]), ...(origin ? [["origin", origin]] : [])];

  async function post(order) {
    const { path, fields, receipt, revision } = order;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), TIMEOUT_MS);
    const reply = await fetch(path, {
      method: "POST",
      headers: { "HX-Request": "true", ...JSON.parse(root.getAttribute("hx-headers")) },
      body: new URLSearchParams([...fields, ["receipt", receipt], ["revision", revision], ...conditionsOf(order)]),
      signal: patience.signal,
    });
    return { status: reply.status, html: await reply.text() };
  }

  // Why the order was refused, and how things stood, for the player to decide on.
  function refusalOf(order, status, screen) {
    const { revision, day } = screen.getElementById("play-screen").dataset;
    const isLate = status === 409 && day !== order.day;
    const why = Number(day) < Number(order.day) ? Outbox.words.takenBack : Outbox.words.late;
    const reason = isLate
      ? `${why.replace("{day}", order.day)} ${textOf([screen.querySelector("[data-plan]")])}`
      : textOf(screen.querySelectorAll("[role=alert]"));
    const unit = screen.querySelector("[data-origin]")?.dataset;
    return { reason, revision, day, isConflict: status === 409, shown: unit?.order || ":", origin: unit?.origin };
  }

  // Whether it was answered.
  async function send(order) {
    const { status, html } = await post(order).catch(() => ({}));
    unreachable = !status;
    if (!isAnswer(status, html)) return false;
    const screen = Play.parse(html);
    if (status === 200) {
      Waiting.finish(order);
      Outbox.saySent(order, textOf([screen.querySelector("[data-say]")]));
      Play.tell("sent", { order, html });
    } else if (Waiting.has(order)) Waiting.put({ ...order, hasWaited: true, refusal: refusalOf(order, status, screen) });
    return true;
  }

  async function sendAll() {
    clearTimeout(timer);
    if (busy || tapped) return;
    const [order] = unsent();
    if (!order) return;
    busy = true;
    const answered = await send(order);
    busy = false;
    if (answered) retry();
    else wait(order);
    tidy();
  }

  function retry() {
    pause = FIRST_RETRY_MS;
    sendAll();
  }

  // The banner about a failed write goes once nothing is left that has failed.
  function tidy() {
    Outbox.draw();
    if (!unsent().length && !failedByHand) htmx.trigger(document.body, "trouble:over");
  }

  function follow(order) {
    Waiting.put(order);
    tapped = order;
  }

  // The screen that htmx shows tells of a saved or refused order, so the list need not.
  function afterTap(order, { status, responseText }) {
    if (!isAnswer(status, responseText)) {
      wait(order);
      Play.tell("waits");
    } else {
      if (status === 200) Waiting.finish(order);
      else Waiting.remove(order);
      retry();
    }
    Outbox.draw();
  }

  const hiddenFields = (form) => [...form.querySelectorAll("[name=order], [name=ready], [name=cell]")].map((each) => each.value).join();

  root.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig: { elt, verb } } }) => {
    const order = verb === "post" && tapped;
    xhr.addEventListener("load", () => { unreachable = false; });
    for (const failure of ["error", "timeout"]) xhr.addEventListener(failure, () => { unreachable = true; });
    xhr.addEventListener("loadend", () => {
      if (order) {
        tapped = null;
        afterTap(order, xhr);
      } else if (verb === "post") failedByHand = isAnswer(xhr.status, xhr.responseText) ? null : hiddenFields(elt);
    });
  });

  Play.on("shown", ({ cause, before, now }) => {
    if (cause === "load") {
      for (const order of unsent()) Waiting.put({ ...order, hasWaited: true });
      Outbox.draw();
      retry();
    }
    // News that takes a failed form off its screen shows that it had arrived after all.
    const isGone = () => [...root.querySelectorAll("form")].every((form) => hiddenFields(form) !== failedByHand);
    if (failedByHand && cause === "news" && now.here === before.here && isGone()) {
      failedByHand = null;
      tidy();
    }
  });
  Play.on("insisted", ({ refusal, ...order }) => {
    const asNow = { revision: refusal.revision, day: refusal.day, seen: order.seen && [refusal.shown], origin: order.origin && refusal.origin };
    Waiting.put({ ...order, ...(refusal.isConflict && asNow) });
    Outbox.draw();
    retry();
  });
  Play.on("discarded", (order) => {
    Waiting.finish(order);
    tidy();
  });
  addEventListener("online", retry);
  // Another tab may have left an order, or sent ours.
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = setTimeout(sendAll, LONGEST_RETRY_MS);
    tidy();
  });
  for (const event of ["reconnected", "visibilitychange"]) {
    document.addEventListener(event, () => {
      retry();
      tidy();
    });
  }

  const isCutOff = () => unreachable || Boolean(document.getElementById("cut-off").textContent);
  return { follow, retry, tidy, isCutOff, conditionsOf };
})();
