// Sends a player's taps one at a time, and makes sure that no tap is acted on twice.
//
// The document gets `table:sending` before a tap is sent, and `table:idle` when nothing is left to
// send. The event `table:send`, with an action as its detail, sends as a tap would.
(() => {
  const CALM_MS = 400; // a tap this soon after a roll or a tap was aimed at what was there before
  const FINGER_PX = 30;
  const LEADS_ON = /^(edit|marker|own|pick|press_on|new_)/; // a tap during one of these waits its turn

  const byId = (id) => document.getElementById(id);
  const board = byId("battle");
  const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
  const proxy = board.appendChild(Object.assign(document.createElement("button"), { name: "action", hidden: true }));
  let sending = null; // the write in flight
  let waiting = []; // [form, action] of the taps made meanwhile
  let lost = null; // a roll or blitz that got no answer
  let calmUntil = 0;
  let lastTap = {};
  let hadFocus = null; // a reply may replace it, which would send a keyboard back to the top

  function send(form, action) {
    proxy.value = action;
    form.append(proxy);
    proxy.click();
  }

  function wait(form, action) {
    if (!LEADS_ON.test(sending.action) || action === sending.action) return;
    // The list of origins is still on show, but the player has gone on to the target.
    if (sending.action.startsWith("pick?origin")) action = action.replace("pick?origin", "pick?target");
    if (!waiting.some(([, queued]) => queued === action)) waiting.push([form, action]);
  }

  document.addEventListener("table:send", ({ detail }) => sending || send(board, detail));

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[name=action]");
    if (!button || button === proxy || event.defaultPrevented) return;
    event.preventDefault();
    if (performance.now() < calmUntil && button.closest(".throw, #next, #undo")) return;
    if (event.detail && document.activeElement.matches(".board input")) document.activeElement.blur(); // closes a phone's keyboard
    if (!sending) announce("table:sending", button.value);
    if (sending) wait(button.form, button.value);
    else send(button.form, button.value);
  });

  function controlAt({ x, y }) {
    const control = document.elementFromPoint(x, y)?.closest("a, button, label, summary");
    return control?.id || control?.value || control;
  }

  // The second half of a double tap must not press a control that a reply put under the finger.
  document.addEventListener("click", (event) => {
    const { x, y, timeStamp, detail, target } = event;
    if (!detail || !board.contains(target)) return;
    const isDouble = timeStamp - lastTap.timeStamp < CALM_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_PX;
    if (isDouble && controlAt(lastTap) !== lastTap.control) {
      event.preventDefault();
      event.stopPropagation();
    } else lastTap = { x, y, timeStamp, control: controlAt(event) };
  }, true);

  board.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    event.preventDefault();
    if (event.target.id === "keep") event.target.blur();
    else byId(event.target.name === "armies" ? "move" : "roll").click();
  });

  // News may have shown the lost roll, and changed the counts in the form. The next tap is still a
  // retry, so it sends what the first did. That way receipts.js gives it the same receipt.
  board.addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
    if (formData.get("action") !== lost?.action) return;
    for (const name of new Set(formData.keys())) formData.delete(name);
    for (const [name, value] of lost.formData) formData.append(name, value);
  });

  document.addEventListener("htmx:beforeRequest", (event) => {
    const { xhr, requestConfig: { elt, verb, formData } } = event.detail;
    if (elt.id === "poll" && sending) event.preventDefault(); // the write's reply brings the news
    if (verb !== "post") return;
    sending = { action: formData.get("action"), formData };
    hadFocus = document.activeElement;
    board.classList.toggle("sending", ["roll", "blitz"].includes(sending.action));
    xhr.addEventListener("loadend", () => sent(xhr.status));
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
    if (requestConfig.verb !== "post") return;
    document.querySelector("[role=alert]")?.remove();
    // When htmx is told to go to another page, it does not first note the new table's address.
    if (xhr.getResponseHeader("HX-Redirect")) history.replaceState(null, "", xhr.getResponseHeader("HX-Replace-Url"));
  });

  // Tapping a side's name leaves its count, and the reply to that edit must not close the list.
  document.addEventListener("htmx:oobBeforeSwap", (event) => {
    const { target, fragment } = event.detail;
    if (sending?.action === "edit" && target.matches("#picker.asked") && !fragment.querySelector(".asked")) event.preventDefault();
  });

  function sent(status) {
    const { action } = sending;
    const answered = status > 0 && status < 500;
    lost = answered || !board.matches(".sending") ? null : { ...sending, news: lost?.news ?? 0 };
    sending = null;
    board.classList.remove("sending");
    markMistakes();
    if (status === 200 && action === "phrase") byId("phrase").value = "";
    if (status === 200 && ["roll", "blitz", "phrase", "reveal"].includes(action)) scrollTo(0, 0);
    if (status !== 200) waiting = []; // they were aimed at numbers that are gone
    if (!waiting.length) return announce("table:idle", answered);
    const [form, next] = waiting.shift();
    announce("table:sending", next);
    if (sending) waiting.unshift([form, next]);
    else send(form, next);
  }

  function markMistakes() {
    const wrong = document.querySelector("[role=alert]")?.dataset.fields?.split(" ") ?? [];
    for (const input of document.querySelectorAll("main input[aria-describedby]")) {
      if (wrong.includes(input.name)) input.setAttribute("aria-invalid", "true");
      else input.removeAttribute("aria-invalid");
    }
  }

  document.addEventListener("dice:thrown", () => {
    const calm = () => (calmUntil = performance.now() + CALM_MS);
    calm();
    requestAnimationFrame(calm); // a slow phone shows the roll well after it arrives
  });

  document.addEventListener("table:edited", () => (lost = null));

  document.addEventListener("table:shown", () => {
    const { value, dataset } = byId("revision");
    document.getElementsByName("revision").forEach((field) => (field.value = value));
    if (!sending) announce("trouble:over");
    if (lost && !sending && ++lost.news > 1) lost = null; // play has gone on since
    if (hadFocus && !hadFocus.isConnected && document.activeElement === document.body) {
      (board.querySelector(".go, .chips button") ?? byId("roll")).focus({ preventScroll: true });
    }
    if (!dataset.live) return;
    byId("recent")?.remove();
    document.querySelector(".languages [name=next]").value = location.pathname;
  });
})();
