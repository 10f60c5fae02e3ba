// The desk: taps on the map, the phone's time zone, and keeping what is typed when a page is redrawn.
(() => {
  document.addEventListener("map:cell", ({ detail }) => {
    const field = document.querySelector("[data-tapping=cell]");
    if (field) field.value = detail.name;
  });

  const zones = document.querySelector("[data-guess-zone]");
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...(zones?.options ?? [])].some((zone) => zone.value === here)) zones.value = here;

  const isRefresh = ({ detail }) => detail.requestConfig.elt.hasAttribute("data-background");
  const showRefusal = () => [...document.querySelectorAll(".error, .notice.bad[role=alert]")].pop()?.scrollIntoView({ block: "center" });
  showRefusal();

  // A redraw in the middle of a tap would swallow it. The same news is offered again a moment later.
  const BUSY = 700; // ms
  let touched = -BUSY;
  for (const sign of ["pointerdown", "touchmove", "keydown"]) {
    document.addEventListener(sign, () => { touched = performance.now(); }, { passive: true });
  }

  // A quick answer can put another button under the second tap of a double tap.
  const DOUBLE_TAP = { ms: 400, px: 20 };
  let tap = null;
  document.addEventListener("click", (event) => {
    const control = event.target.closest("#day :is(button, a)");
    if (!control || !event.detail) return;
    const isNear = tap && event.timeStamp - tap.at < DOUBLE_TAP.ms && Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < DOUBLE_TAP.px;
    if (isNear && !tap.control.isConnected) return event.preventDefault();
    tap = { control, at: event.timeStamp, x: event.clientX, y: event.clientY };
  }, { capture: true });

  // A form whose write failed keeps a warning, through every redraw, until it is answered or the day ends.
  const unsaved = new Map(); // the id of the form or its card → the day
  const boxOf = ({ detail }) => detail.requestConfig.verb === "post" && detail.requestConfig.elt.closest("[id]").id;
  function markUnsaved() {
    const { day, unsaved: text } = document.getElementById("day")?.dataset ?? {};
    for (const warning of document.querySelectorAll(".desk-unsaved")) warning.remove();
    for (const [id, failedOn] of unsaved) {
      const warning = Object.assign(document.createElement("p"), { className: "notice warn desk-unsaved", textContent: text });
      if (failedOn === day) document.getElementById(id)?.append(warning);
    }
  }
  for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
    document.addEventListener(failure, (event) => {
      if (boxOf(event)) unsaved.set(boxOf(event), document.getElementById("day")?.dataset.day);
      markUnsaved();
    });
  }

  let kept;
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (isRefresh(event) && performance.now() - touched < BUSY) return event.preventDefault();
    if (event.detail.shouldSwap) unsaved.delete(boxOf(event));
    const sender = event.detail.requestConfig.elt;
    const changed = (field) => field.checked !== field.defaultChecked || field.value !== field.defaultValue;
    const fields = [...document.querySelectorAll("#day :is(input, textarea)[id]")].filter((field) => field.form !== sender && changed(field));
    const folds = [...document.querySelectorAll("#day details[id]")];
    kept = [...fields.map(({ id, value, checked }) => ({ id, value, checked })), ...folds.map(({ id, open }) => ({ id, open }))];
  });

  document.addEventListener("htmx:afterSwap", (event) => {
    for (const state of kept) Object.assign(document.getElementById(state.id) ?? {}, state);
    markUnsaved();
    if (!isRefresh(event)) showRefusal();
  });
})();
