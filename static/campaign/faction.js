// A faction's page: taps on the map, the countdown, and keeping what is typed when news arrives.
(() => {
  const play = document.getElementById("play");
  const find = (selector) => play.querySelector(selector);
  const SETTLING = 400; // ms after an order in which a second tap is a slip
  const BUSY = 700; // ms after a touch or a key in which news waits
  const SOON = 5 * 60; // seconds

  // Taps

  const waypoints = (field) => field.value.split(/[\s,]+/).filter(Boolean);
  const origin = () => find("[data-origin]")?.dataset.origin;

  function sketch() {
    const [map, field] = [find("game-map"), find("[data-tapping]")];
    if (!map || !field) return;
    const cells = waypoints(field).map((name) => map.cellNamed(name)).filter(Boolean);
    const isRoute = field.dataset.tapping === "route";
    map.sketch(isRoute && cells.length ? [map.cellNamed(origin()), ...cells] : cells);
    if (!field.value) field.form.classList.remove("play-tapped");
  }

  function openUnitAt(name) {
    const units = [...play.querySelectorAll(`[data-cell="${name}"]`)];
    (units.find((unit) => unit.dataset.kind !== "fort") ?? units[0])?.click();
  }

  function addWaypoint(field, name) {
    // A refused route is started afresh, not added to.
    const refused = field.ariaInvalid && field.value === field.defaultValue;
    const cells = refused ? [] : waypoints(field);
    field.value = (cells.at(-1) === name ? cells.slice(0, -1) : [...cells, name]).join(" ");
    field.form.classList.add("play-tapped");
  }

  // A look may have been typed, while the map still marks the cell that was last tapped.
  function pointAtLook() {
    const [map, name] = [find("game-map"), find("[data-look]")?.dataset.look];
    if (!name) return;
    map.point(map.cellNamed(name));
    map.show(map.cursor);
  }

  play.addEventListener("map:cell", ({ detail: { name } }) => {
    const field = find("[data-tapping]");
    if (field?.dataset.tapping === "cell") field.value = name;
    else if (!origin()) openUnitAt(name);
    else if (name === origin() && !field?.value) (find("#play-neighbour") ?? find("#play-close")).click();
    else if (field) addWaypoint(field, name);
    else find("#play-close").click();
    sketch();
    if (field?.form.hasAttribute("data-send-on-tap")) field.form.requestSubmit();
  });
  play.addEventListener("input", sketch);
  play.addEventListener("click", ({ target }) => {
    if (!target.hasAttribute("data-undo")) return;
    const field = find("[data-tapping]");
    field.value = waypoints(field).slice(0, -1).join(" ");
    sketch();
  });

  // News

  let touched = -BUSY;
  for (const sign of ["pointerdown", "touchmove", "keydown"]) {
    play.addEventListener(sign, () => { touched = performance.now(); }, { passive: true });
  }
  const isBusy = () => play.matches(":active") || performance.now() - touched < BUSY;
  const isRefresh = ({ detail }) => detail.requestConfig.elt.id === "play-refresh";

  // A redraw in the middle of a tap would swallow it. live.js offers the news again.
  for (const step of ["htmx:beforeRequest", "htmx:beforeSwap"]) {
    play.addEventListener(step, (event) => {
      if (isRefresh(event) && isBusy()) event.preventDefault();
    });
  }

  // A screen with no place for the game master's notes shows one that arrives while it is open.
  function latestNote() {
    const note = find("[data-notes]");
    return note?.textContent.trim() && note.dataset.notes + note.textContent;
  }

  function flashNote(before) {
    if (!latestNote()) return;
    const isNew = before.note !== undefined && before.note !== latestNote();
    find("[data-notes]").hidden = !isNew && !before.noted;
    if (isNew) say(find("[data-notes]"));
  }

  function snapshot() {
    const changed = (field) => field.form.querySelector(".error") || field.checked !== field.defaultChecked
      || (field.type !== "radio" && field.value !== field.defaultValue);
    const { id, selectionStart, selectionEnd, attributes } = document.activeElement;
    return {
      ...find("#play-screen").dataset,
      fields: [...play.querySelectorAll(":is(input, textarea)[id]")].filter(changed).map(({ id, value, checked }) => ({ id, value, checked })),
      folds: [...play.querySelectorAll("details")].map((fold) => fold.open),
      tapped: Boolean(find(".play-tapped")),
      dawned: Boolean(find("[data-news]:not([hidden])")),
      note: latestNote(),
      noted: Boolean(find("[data-notes]:not([hidden])")),
      focus: { id, selectionStart, selectionEnd, href: attributes.href?.value },
    };
  }

  function restore({ fields, folds, tapped, focus }) {
    for (const { id, ...typed } of fields) Object.assign(document.getElementById(id) ?? {}, typed);
    const foldsNow = play.querySelectorAll("details");
    if (foldsNow.length === folds.length) foldsNow.forEach((fold, index) => { fold.open = folds[index]; });
    if (tapped) find("[data-tapping]")?.form.classList.add("play-tapped");
    const focused = document.getElementById(focus.id) ?? (focus.href && find(`[href="${CSS.escape(focus.href)}"]`));
    focused?.focus({ preventScroll: true });
    if (focus.selectionStart != null) focused?.setSelectionRange(focus.selectionStart, focus.selectionEnd);
  }

  function say(element) {
    document.getElementById("play-said").textContent = element?.innerText ?? "";
  }

  function afterRefresh(before) {
    const { here, revision } = find("#play-screen").dataset;
    const news = find("[data-news]");
    if (here === before.here) restore(before);
    if (news && (before.dawned || revision !== before.revision)) news.hidden = false;
    flashNote(before);
    if (revision !== before.revision) say(news ?? find("h1"));
  }

  function afterTap(before, wasOrder, button) {
    if (find("#play-screen").dataset.here !== before.here) scrollTo(0, 0);
    const [problem, word] = [find("[role=alert]"), find("[data-say]")];
    const kept = before.focus.id && find(`#${before.focus.id}`);
    (kept || find("#play-panel")).focus({ preventScroll: true });
    const toggle = button?.id ? find(`#${button.id}`) : null; // what it did is told beside it
    if (problem || wasOrder || word?.matches("form")) (problem ?? toggle ?? word)?.scrollIntoView({ block: "nearest" });
    pointAtLook();
    say(word ?? (problem ? null : find("#play-panel h2")));
    if (!wasOrder) return;
    play.classList.add("play-settling");
    setTimeout(() => play.classList.remove("play-settling"), SETTLING);
  }

  // A deadline takes the forms away. What was typed waits, in case the game master gives more time.
  let draft;
  function keepDraft(before, wandered) {
    const { here, revision, locked } = find("#play-screen").dataset;
    if (locked && !before.locked && !wandered && before.fields.length) draft = { ...before, waiting: true };
    if (!draft) return;
    if (wandered) draft.waiting = false;
    if (revision !== draft.revision) draft = null;
    else if (!locked && here === draft.here) {
      restore(draft);
      draft = null;
    }
  }
  play.addEventListener("htmx:configRequest", ({ detail }) => {
    if (draft?.waiting && detail.elt.id === "play-refresh") detail.path = draft.here;
  });

  let before;
  play.addEventListener("htmx:beforeSwap", ({ target }) => {
    if (target === play) before = snapshot();
  });
  play.addEventListener("htmx:afterSwap", (event) => {
    if (event.target !== play) return;
    const { verb, triggeringEvent } = event.detail.requestConfig;
    if (isRefresh(event)) afterRefresh(before);
    else afterTap(before, verb === "post", triggeringEvent?.submitter);
    keepDraft(before, verb === "get" && !isRefresh(event));
    document.querySelector(".languages [name=next]").value = location.pathname + find("#play-screen").dataset.here.replace("./", "");
    sketch();
    countDown();
  });

  // The countdown runs on the server's time, from the Date of its replies, never on the phone's.

  let serverAhead; // of performance.now(), in ms
  play.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    // Date is cut to whole seconds, so the highest reading is the truest, until the clocks part.
    const reading = Date.parse(detail.xhr.getResponseHeader("Date")) - performance.now();
    if (reading && !(reading < serverAhead && serverAhead - reading < 3000)) serverAhead = reading;
  });

  function countDown() {
    const timer = find("#play-countdown");
    if (!timer) return;
    if (!serverAhead) return htmx.trigger(document.body, "poll"); // for the Date of its reply
    const left = Math.max(0, Math.floor((Date.parse(timer.dataset.deadline) - serverAhead - performance.now()) / 1000));
    const parts = [left / 3600, (left / 60) % 60, left % 60].map((part, index) => String(Math.floor(part)).padStart(index ? 2 : 1, "0"));
    timer.textContent = timer.dataset.left.replace("{time}", parts.join(":"));
    timer.classList.toggle("play-soon", left < SOON);
  }
  setInterval(countDown, 250);
  sketch();
})();
