// Each side's armies and dice: the number pads, the steppers, and sharing an edit with other phones.
//
// Replies never replace these fields. They replace #revision, whose data is copied into every
// field that has no edit waiting to be sent.
(() => {
  const MOST_ARMIES = 10000;
  const ALL_DICE = 3;
  const SHARE_STEP_MS = 300;
  const SHARE_TYPING_MS = 1500;
  const RETRY_MS = 2000;
  const CARRIES_EDITS = ["roll", "blitz", "edit", "share", "names", "edition"];

  const byId = (id) => document.getElementById(id);
  const board = byId("battle");
  const sides = ["attack", "defence"].map((name, index) => ({
    index,
    armies: board.querySelector(`.stepper.${name} input`),
    keys: board.querySelectorAll(`.pad.${name} button`),
    dice: [...board.querySelectorAll(`[name=${name}_dice]`)],
    choice: ALL_DICE,
  }));
  const namesOf = (side) => [side.armies.name, side.dice[0].name];
  const edited = new Set(); // the names of fields whose values have not been sent
  let inFlight = null; // those in the write that is on its way
  let wentWithRoll = false; // the edits were last sent as part of a roll, which may have been made
  let isRefused = false; // the edits hold a mistake, whose message must stay until it is mended
  let state = { ...byId("revision").dataset };
  let shareTimer;

  function count(input) {
    const text = input.value.normalize("NFKC").trim().replace(/[,.'’ ](?=\d{3}(\D|$))/g, "");
    return /^\d+$/.test(text) ? Number(text) : null;
  }

  const diceLimit = (side) => (side.index ? Number(state.mostDefence) : ALL_DICE);
  const mostDice = (side) => Math.min(diceLimit(side), (count(side.armies) || Infinity) - (side.index ? 0 : 1));

  function draw() {
    for (const side of sides) {
      const most = mostDice(side);
      side.dice.forEach((radio, index) => {
        radio.disabled = index >= most;
        radio.checked = index + 1 === Math.min(side.choice, most);
        radio.parentElement.hidden = index >= diceLimit(side);
      });
      side.keys.forEach((key, index) => key.setAttribute("aria-pressed", board.dataset.phase !== "ended" && index + 1 === count(side.armies)));
      side.armies.classList.toggle("long", side.armies.value.length > 3);
    }
  }

  // Edits

  function announceEdit() {
    document.dispatchEvent(new Event("table:edited"));
    htmx.trigger("#recount", "recount");
  }

  function edit(name, delay) {
    edited.add(name);
    wentWithRoll = isRefused = false;
    if (board.dataset.phase === "ended" && state.places === " ") board.dataset.phase = "setup";
    draw();
    announceEdit();
    if (!state.live) keepDraft();
    shareSoon(delay);
  }

  function shareSoon(delay) {
    clearTimeout(shareTimer);
    shareTimer = setTimeout(share, delay);
  }

  function isSound(name) {
    const input = byId(name);
    return !input || (count(input) >= 1 && count(input) <= MOST_ARMIES);
  }

  function share() {
    clearTimeout(shareTimer);
    shareTimer = null;
    const canShare = state.live && !isRefused && !board.matches(".rolling") && [...edited].some(isSound);
    if (canShare) document.dispatchEvent(new CustomEvent("table:send", { detail: "edit" }));
  }

  board.addEventListener("click", ({ target }) => {
    const { step, count: tapped } = target.dataset;
    if (!step && !tapped) return;
    const input = target.closest("#next") ? board.elements.armies : byId(target.parentElement.dataset.for);
    const { least = 1, most = MOST_ARMIES } = input.dataset;
    input.value = tapped ?? Math.min(Math.max((count(input) ?? 0) + Number(step), least), most);
    byId("stepped").textContent = input.value;
    if (input.name !== "armies") edit(input.name, step ? SHARE_STEP_MS : 0);
  });

  for (const side of sides) {
    const { armies } = side;
    armies.addEventListener("input", () => edit(armies.name, SHARE_TYPING_MS));
    armies.addEventListener("change", () => shareSoon(SHARE_STEP_MS));
    side.dice.forEach((radio, index) => radio.addEventListener("change", () => {
      side.choice = index + 1 < mostDice(side) ? index + 1 : ALL_DICE;
      edit(radio.name, 0);
    }));
  }
  byId("keep").addEventListener("input", announceEdit);

  // Typing replaces a count. WebKit's own handling of the tap would undo the selection.
  board.addEventListener("focusin", ({ target }) => target.inputMode === "numeric" && target.select());
  board.addEventListener("mousedown", (event) => {
    if (event.target.inputMode !== "numeric" || event.target === document.activeElement) return;
    event.preventDefault();
    event.target.focus();
  });

  // Sending

  // A territory must learn the count that was typed for it before the player turns to another.
  document.addEventListener("table:sending", ({ detail }) => CARRIES_EDITS.includes(detail) || share());

  board.addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
    if (formData.get("action") !== "edit") return;
    for (const side of sides) {
      formData.set(side.dice[0].name, side.choice);
      for (const name of namesOf(side)) if (!edited.has(name) || !isSound(name)) formData.delete(name);
    }
  });

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig: { verb, formData } } }) => {
    if (verb !== "post") return;
    const action = formData.get("action");
    const carried = CARRIES_EDITS.includes(action) ? [...edited].filter((name) => formData.has(name)) : [];
    inFlight = { action, carried };
    wentWithRoll = ["roll", "blitz"].includes(action);
    carried.forEach((name) => edited.delete(name));
    xhr.addEventListener("readystatechange", () => {
      if (xhr.readyState !== xhr.DONE) return;
      // A mistake stays in its box, and an edit that got no answer is sent again.
      const unanswered = !xhr.status || xhr.status >= 429;
      if (xhr.status === 422 || unanswered) carried.forEach((name) => edited.add(name));
      isRefused = xhr.status === 422 && carried.length > 0;
      inFlight.status = xhr.status;
    });
  });

  document.addEventListener("table:idle", () => {
    const { action, status } = inFlight;
    inFlight = null;
    if (status === 200) shareTimer || share();
    else if (action === "edit" && status !== 422) shareSoon(RETRY_MS);
  });

  // News

  // An edit is late if dice were rolled, or its side changed territory or was set by another phone.
  function dropLateEdits(side, fresh) {
    const battle = ({ rolls, places }) => [rolls, places.split(" ")[side.index]].join();
    const values = (data) => [data[side.armies.name], data.choices[side.index]].join();
    const isOwnReply = inFlight?.status === 200;
    if (battle(fresh) === battle(state) && (isOwnReply || values(fresh) === values(state))) return;
    const [armies, dice] = namesOf(side);
    const lostCount = edited.delete(armies) && isSound(armies) && count(side.armies) !== Number(fresh[armies]);
    const lostDice = edited.delete(dice) && side.choice !== Number(fresh.choices[side.index]);
    if ((lostCount || lostDice) && !wentWithRoll) sayLate();
  }

  function sayLate() {
    const notice = Object.assign(document.createElement("div"), { className: "notice bad", textContent: board.dataset.late });
    notice.setAttribute("role", "alert");
    byId("battle-alert").replaceChildren(notice);
  }

  document.addEventListener("table:shown", () => {
    const fresh = { ...byId("revision").dataset };
    for (const side of sides) {
      dropLateEdits(side, fresh);
      const { armies, dice } = side;
      if (!edited.has(armies.name) && armies.value !== fresh[armies.name]) {
        armies.value = fresh[armies.name];
        if (armies === document.activeElement) armies.select();
      }
      if (!edited.has(dice[0].name)) side.choice = Number(fresh.choices[side.index]);
    }
    state = fresh;
    draw();
    // News brings the chance of the table's own armies, with none kept back.
    const isOwnChance = edited.size || byId("keep").value || !byId("chance").textContent;
    if (isOwnChance && sides.every(({ armies }) => count(armies))) htmx.trigger("#recount", "recount");
    else htmx.trigger("#recount", "htmx:abort");
    if (edited.size && !shareTimer && !inFlight) share();
  });

  // Before the table is stored, the tab keeps what was set, for a reload or a change of language.

  function keepDraft() {
    const draft = [board.elements.token.value, ...sides.map((side) => [side.armies.value, side.choice])];
    sessionStorage.setItem("draft", JSON.stringify(draft));
  }

  function restoreDraft() {
    const [token, ...kept] = JSON.parse(sessionStorage.getItem("draft")) ?? [];
    if (token !== board.elements.token.value) return;
    sides.forEach((side) => ([side.armies.value, side.choice] = kept[side.index]));
    sides.flatMap(namesOf).forEach((name) => edited.add(name));
    draw();
    addEventListener("load", () => htmx.trigger("#recount", "recount"));
  }

  sides.forEach((side) => (side.choice = Number(state.choices[side.index])));
  draw();
  if (!state.live) restoreDraft();
})();
