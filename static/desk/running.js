// The desk: taps on the map, the phone's time zone, and keeping what is typed when a page is redrawn.
(() => {
  document.addEventListener("map:cell", ({ detail }) => {
    const field = document.querySelector("[data-tapping]");
    if (field) field.value = detail.name;
  });

  const zones = document.querySelector("[data-guess-zone]");
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...(zones?.options ?? [])].some((zone) => zone.value === here)) zones.value = here;

  const isPoll = ({ detail }) => detail.requestConfig.elt.hasAttribute("data-background");
  const showRefusal = () => [...document.querySelectorAll(".error, .notice.bad[role=alert]")].at(-1)?.scrollIntoView({ block: "center" });
  showRefusal();

  // A redraw in the middle of a tap would swallow it. The next poll brings the same news.
  const BUSY = 700; // ms
  let touched = -BUSY;
  for (const sign of ["pointerdown", "touchmove", "keydown"]) {
    document.addEventListener(sign, () => { touched = performance.now(); }, { passive: true });
  }

  let kept;
  document.addEventListener("htmx:beforeSwap", (event) => {
    if (isPoll(event) && performance.now() - touched < BUSY) return event.preventDefault();
    const sender = event.detail.requestConfig.elt;
    const changed = (field) => field.checked !== field.defaultChecked || field.value !== field.defaultValue;
    const fields = [...document.querySelectorAll("#day input[id]")].filter((field) => field.form !== sender && changed(field));
    const folds = [...document.querySelectorAll("#day details[id]")];
    kept = [...fields.map(({ id, value, checked }) => ({ id, value, checked })), ...folds.map(({ id, open }) => ({ id, open }))];
  });

  document.addEventListener("htmx:afterSwap", (event) => {
    for (const state of kept) Object.assign(document.getElementById(state.id) ?? {}, state);
    if (!isPoll(event)) showRefusal();
  });
})();
