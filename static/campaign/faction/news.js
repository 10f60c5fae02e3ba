// When news redraws the screen, keep what the player was doing, and point out what is new.
(() => {
  const { root, find, say } = Play;
  const BUSY_MS = 700; // after a touch or a key, in which news waits
  let touched = -BUSY_MS;
  let left; // how the last screen was left
  let draft;

  for (const sign of ["pointerdown", "touchmove", "keydown"]) {
    root.addEventListener(sign, () => { touched = performance.now(); }, { passive: true });
  }
  const isBusy = () => root.matches(":active") || performance.now() - touched < BUSY_MS;

  // A redraw in the middle of a tap would swallow it. live.js offers the news again.
  for (const step of ["htmx:beforeRequest", "htmx:beforeSwap"]) {
    root.addEventListener(step, (event) => {
      if (event.detail.requestConfig.elt.id === "play-refresh" && isBusy()) event.preventDefault();
    });
  }

  function snapshot() {
    const changed = (field) => field.form.querySelector(".error") || field.checked !== field.defaultChecked
      || (field.type !== "radio" && field.value !== field.defaultValue);
    const { id, selectionStart, selectionEnd, attributes } = document.activeElement;
    return {
      ...Play.facts(),
      fields: [...root.querySelectorAll(":is(input, textarea)[id]")].filter(changed).map(({ id, value, checked }) => ({ id, value, checked })),
      folds: [...root.querySelectorAll("details")].map((fold) => fold.open),
      tapped: Boolean(find(".play-tapped")),
      dawned: Boolean(find("[data-news]:not([hidden])")),
      notices: find("[data-notices]")?.dataset.notices,
      flashed: find("[data-notices]:not([hidden]) > form > button")?.value,
      focus: { id, selectionStart, selectionEnd, href: attributes.href?.value },
    };
  }

  function restore({ fields, folds, tapped, focus }) {
    for (const { id, ...typed } of fields) Object.assign(document.getElementById(id) ?? {}, typed);
    const foldsNow = root.querySelectorAll("details");
    if (foldsNow.length === folds.length) foldsNow.forEach((fold, index) => { fold.open = folds[index]; });
    if (tapped) find("[data-tapping]")?.form.classList.add("play-tapped");
    const focused = document.getElementById(focus.id) ?? (focus.href && find(`[href="${CSS.escape(focus.href)}"]`));
    if (focused) Play.focus(focused);
    if (focus.selectionStart != null) focused?.setSelectionRange(focus.selectionStart, focus.selectionEnd);
  }

  // A screen with no place for notices shows one that arrives while it is open.
  function flashNotice() {
    const flash = find("[data-notices]");
    const latest = flash?.dataset.notices.split(" ")[0];
    if (!latest || left.notices === undefined) return;
    const isNew = !left.notices.includes(latest);
    flash.hidden = !isNew && left.flashed !== latest;
    if (isNew) say(flash.querySelector(".play-note"));
  }

  function afterNews({ here, revision }) {
    const news = find("[data-news]");
    if (here === left.here) restore(left);
    if (news && (left.dawned || revision !== left.revision)) news.hidden = false;
    flashNotice();
    if (revision !== left.revision) say(news ?? find("h1"));
  }

  // A deadline takes the forms away. What was typed waits, in case the game master gives more time.
  function keepDraft({ here, revision, locked }, wandered) {
    if (locked && !left.locked && !wandered && left.fields.length) draft = { ...left, waiting: true };
    if (!draft) return;
    if (wandered) draft.waiting = false;
    if (revision !== draft.revision) draft = null;
    else if (!locked && here === draft.here) {
      restore(draft);
      draft = null;
    }
  }
  root.addEventListener("htmx:configRequest", ({ detail }) => {
    if (draft?.waiting && detail.elt.id === "play-refresh") detail.path = draft.here;
  });

  // A message that had to wait has now gone, so it is no longer something being typed.
  Play.on("sent", ({ order }) => {
    const [sent, box] = [Object.fromEntries(order.fields), find("textarea[name=text]")];
    if (box && box.value === sent.text && box.form.elements.to.value === sent.to) box.value = "";
  });

  Play.on("leaving", () => { left = snapshot(); });
  Play.on("shown", ({ cause, now }) => {
    if (cause === "news") afterNews(now);
    if (cause !== "load") keepDraft(now, cause === "tap");
  });
})();
