// The dice table: steppers, legal dice, one request at a time, and keeping phones in step.
// Replies never replace the fields. They replace #revision, whose data this script copies into
// every field that its owner is not in the middle of changing.
(() => {
  const MOST_ARMIES = 10000;
  const ALL_DICE = 3;
  const CALM_MS = 400; // a tap this soon after a roll was aimed at what was there before
  const SHARE_TAP_MS = 300;
  const SHARE_TYPING_MS = 1500;

  const byId = (id) => document.getElementById(id);
  const form = byId("battle"); // a watcher has none
  const sides = [...(form?.querySelectorAll(".side") ?? [])].map((box) => ({
    box,
    armies: box.querySelector(".stepper input"),
    dice: [...box.querySelectorAll("[type=radio]")],
    choice: ALL_DICE,
  }));
  const edited = new Set(); // names of the fields whose values the server has not seen
  let shown = byId("revision").value;
  let calmUntil = 0;
  let sending = null; // the write in flight
  let waiting = null; // a button that was tapped while an edit was being shared
  let shareTimer;

  // Armies and dice

  function count({ armies }) {
    const text = armies.value.normalize("NFKC").trim().replace(/[,.'’ ](?=\d{3}(\D|$))/g, "");
    return /^\d+$/.test(text) ? Number(text) : null;
  }

  function diceLimit(side) {
    return side === sides[0] ? ALL_DICE : Number(byId("revision").dataset.mostDefence);
  }

  function mostDice(side) {
    const armies = count(side) || Infinity;
    return Math.min(diceLimit(side), side === sides[0] ? armies - 1 : armies);
  }

  function offerDice() {
    for (const side of sides) {
      const most = mostDice(side);
      side.dice.forEach((radio, index) => {
        radio.disabled = index >= most;
        radio.checked = index + 1 === Math.min(side.choice, most);
        radio.parentElement.hidden = index >= diceLimit(side);
      });
      side.armies.classList.toggle("long", side.armies.value.length > 3);
    }
    form?.classList.toggle("ended", count(sides[0]) === 1 || count(sides[1]) === 0);
  }

  function showState() {
    const state = byId("revision").dataset;
    sides.forEach((side, index) => {
      const { armies, dice } = side;
      if (!edited.has(armies.name) && armies.value !== state[armies.name]) {
        armies.value = state[armies.name];
        if (armies === document.activeElement) armies.select();
      }
      if (!edited.has(dice[0].name)) side.choice = Number(state.choices[index]);
    });
    if (form) byId("void").hidden = !("voidable" in state);
    offerDice();
  }

  function edit(name, delay) {
    edited.add(name);
    offerDice();
    htmx.trigger("#chance", "recount");
    shareSoon(delay);
  }

  function canShare() {
    const sound = (side) =>
      !edited.has(side.armies.name) || (count(side) >= 1 && count(side) <= MOST_ARMIES);
    return shown !== "0" && edited.size > 0 && !sending && sides.every(sound);
  }

  function shareSoon(delay) {
    clearTimeout(shareTimer);
    shareTimer = setTimeout(() => {
      shareTimer = null;
      if (canShare()) byId("set").click();
    }, delay);
  }

  for (const side of sides) {
    const { box, armies } = side;
    box.addEventListener("click", ({ target }) => {
      if (!target.dataset.step) return;
      armies.value = Math.min(Math.max((count(side) ?? 0) + Number(target.dataset.step), 1), MOST_ARMIES);
      byId("stepped").textContent = armies.value;
      edit(armies.name, SHARE_TAP_MS);
    });
    box.addEventListener("change", ({ target }) => {
      if (target === armies) return shareSoon(SHARE_TAP_MS);
      side.choice = Number(target.value) < mostDice(side) ? Number(target.value) : ALL_DICE;
      edit(target.name, SHARE_TAP_MS);
    });
    armies.addEventListener("input", () => edit(armies.name, SHARE_TYPING_MS));
  }

  document.addEventListener("focusin", ({ target }) => {
    if (target.inputMode === "numeric") target.select();
  });

  byId("parties")?.addEventListener("change", ({ target }) => {
    target.form.querySelector("button").click();
  });

  // One write at a time. Enter in a field arrives here too, as a click on its form's first button.

  function isHasty(button) {
    if (performance.now() >= calmUntil) return false;
    const rollsAgain = ["roll", "blitz"].includes(button.value) && byId("latest").querySelector("[data-roll]");
    return Boolean(rollsAgain || button.closest("#now"));
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("main button:not([type=button])");
    if (!button) return;
    // The territory being left must first learn the armies that were typed for it.
    if (button.value === "choose" && canShare()) byId("set").click();
    const hasty = isHasty(button);
    if (hasty || sending) {
      event.preventDefault();
      if (!hasty && sending.action === "set") waiting = button;
    } else if (button.dataset.then && !byId("origin")) {
      byId(button.dataset.then).focus(); // now, as a phone opens its keyboard only during a tap
    }
  }, true);

  const isNews = ({ detail }) => "news" in (detail.requestConfig?.elt ?? detail.elt).dataset;
  const isWrite = ({ detail }) => detail.requestConfig?.verb === "post";

  document.addEventListener("htmx:beforeRequest", (event) => {
    if (isNews(event) && sending) event.preventDefault();
    if (!isWrite(event)) return;
    const { action } = event.detail.requestConfig.parameters;
    const keepsEdits = ["phrase", "reveal"].includes(action);
    sending = { action, fields: keepsEdits ? [] : [...edited], focus: document.activeElement };
    sending.fields.forEach((name) => edited.delete(name));
    event.detail.xhr.addEventListener("loadend", () => sent(event.detail.xhr.status));
    document.body.classList.toggle("sending", action !== "set");
  });

  document.addEventListener("htmx:beforeSwap", (event) => {
    const { xhr, requestConfig } = event.detail;
    if (isNews(event) && (sending || requestConfig.parameters.revision !== shown)) {
      event.detail.shouldSwap = false; // a write overtook this poll
    }
    if (isNews(event) && xhr.status === 404) byId("poll").replaceChildren(); // it was pruned
    if (!isWrite(event)) return;
    document.querySelector("[role=alert]")?.remove();
    if (xhr.status !== 200) sending.fields.forEach((name) => edited.add(name));
  });

  document.addEventListener("htmx:oobBeforeSwap", (event) => {
    const { id } = event.detail.target;
    if (id === "latest") {
      byId("log").prepend(...byId("latest").querySelectorAll(":scope > .entry"));
      const calm = () => (calmUntil = performance.now() + CALM_MS);
      calm();
      requestAnimationFrame(calm); // a slow phone shows the roll well after it arrives
    }
    // An edit that crossed with someone else's is simply shared again.
    if (id.endsWith("-alert") && sending?.action === "set") event.preventDefault();
  });

  document.addEventListener("htmx:afterRequest", (event) => {
    if (isNews(event) && event.detail.successful && !sending) catchUp({ polled: true });
  });

  function catchUp({ polled } = {}) {
    if (shown !== byId("revision").value) {
      shown = byId("revision").value;
      document.getElementsByName("revision").forEach((field) => (field.value = shown));
      showState();
      // A poll brings the table's own chance, which is not that of armies being typed here.
      const typing = edited.size || byId("chance").matches(".htmx-request");
      if (!polled || typing) htmx.trigger("#chance", "recount");
      byId("recent")?.remove();
      document.querySelector(".languages [name=next]").value = location.pathname;
    }
    if (edited.size && !shareTimer) shareSoon(SHARE_TYPING_MS);
  }

  function sent(status) {
    const { action, fields, focus } = sending;
    const next = waiting;
    sending = waiting = null;
    document.body.classList.remove("sending");
    // A roll whose reply was lost may have happened, so its numbers must not be shared again.
    if (!status && action === "set") fields.forEach((name) => edited.add(name));
    if (status === 200 && action === "phrase") byId("phrase").value = "";
    if (status === 409 && action === "set") shareSoon(0);
    catchUp();
    markMistakes();
    if (status === 200 && ["blitz", "void", "phrase", "reveal"].includes(action)) scrollTo(0, 0);
    if (!focus.isConnected && document.activeElement === document.body) {
      (document.querySelector("#now .go") ?? byId("roll")).focus({ preventScroll: true });
    }
    // If the table moved meanwhile, the tap was aimed at numbers that are gone.
    if (status === 200) next?.click();
  }

  function markMistakes() {
    const wrong = document.querySelector("[role=alert]")?.dataset.fields.split(" ") ?? [];
    for (const input of document.querySelectorAll("main input[aria-describedby]")) {
      if (wrong.includes(input.name)) input.setAttribute("aria-invalid", "true");
      else input.removeAttribute("aria-invalid");
    }
  }

  sides.forEach((side, index) => (side.choice = Number(byId("revision").dataset.choices[index])));
  offerDice();
})();
