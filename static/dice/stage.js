// The felt: sizes the dice, throws them, and holds the rest of a reply back until they stop.
//
// The document gets the event `dice:thrown` when they start, and `table:shown` once a reply is
// wholly on show. While they roll, the board has the class `rolling`, and a tap stops them.
(() => {
  const ROLL_MS = 600;
  const BLITZ_STEP_MS = 110;
  const BLITZ_STEPS = 12;
  const FACE_MS = 70;
  const SMALLEST_DIE = 24;
  const AT_ONCE = ["revision", "log", "last-hash", "seal", "links", "checks"]; // they give no result away

  const byId = (id) => document.getElementById(id);
  const board = document.querySelector(".board");
  const latest = byId("latest");
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const announce = (name) => document.dispatchEvent(new Event(name));
  let land = null; // stops the dice, while they roll
  let held = []; // [an element, what replaces it]

  function fit() {
    if (latest.querySelector("details[open]")) return;
    const em = parseFloat(getComputedStyle(latest).fontSize);
    const pairs = Math.max(2, latest.querySelectorAll(":scope > * > .pairs li:not(.spare)").length);
    const byHeight = (latest.clientHeight - 1.6 * em) / (pairs * 1.1);
    const byWidth = Math.min((latest.clientWidth - 5.5 * em) / 3.5, latest.clientWidth / 4.7);
    const size = Math.floor(Math.min(byHeight, byWidth));
    latest.style.setProperty("--die", `${Math.max(size, SMALLEST_DIE)}px`);
    latest.classList.toggle("tight", size < 2.8 * em);
    latest.classList.toggle("cramped", size < SMALLEST_DIE);
  }

  // The armies left at a few evenly spaced moments of a blitz, from its start to its end.
  function course(blitz) {
    const moments = [blitz, ...[...blitz.querySelectorAll("[data-left]")].reverse()];
    const steps = Math.min(moments.length, BLITZ_STEPS);
    const pick = (_, step) => moments[Math.round((step * (moments.length - 1)) / (steps - 1))];
    return Array.from({ length: steps }, pick).map((moment) => moment.dataset.left.split(" "));
  }

  function throwDice(entry) {
    const dice = entry.querySelectorAll(":scope > .pairs .die");
    const flanks = [...entry.querySelectorAll(":scope > .tally > *")];
    const losses = flanks.map((flank) => flank.dataset.shown);
    const show = (numbers) => flanks.forEach((flank, side) => (flank.dataset.shown = numbers[side]));
    const turn = () => dice.forEach((die) => (die.dataset.showing = Math.ceil(Math.random() * 6)));
    const steps = entry.matches(".blitz") ? course(entry) : [];
    const duration = Math.max(ROLL_MS, (steps.length + 2) * BLITZ_STEP_MS);
    const timers = steps.map((armies, step) => setTimeout(show, step * BLITZ_STEP_MS, armies));
    if (steps.length) show(steps[0]);
    timers.push(setInterval(turn, FACE_MS), setTimeout(() => land(), duration));
    turn();
    land = () => {
      land = null;
      timers.forEach(clearTimeout);
      dice.forEach((die) => delete die.dataset.showing);
      show(losses);
      board.classList.remove("rolling");
      showReply();
    };
    announce("dice:thrown");
  }

  function showReply() {
    for (const [old, fresh] of held) {
      old.replaceWith(fresh);
      htmx.process(fresh);
    }
    held = [];
    board.dataset.phase = byId("revision").dataset.phase;
    announce("table:shown");
    fit();
  }

  const isAboutTable = ({ detail }) => detail.requestConfig.verb === "post" || detail.requestConfig.elt.id === "poll";

  document.addEventListener("htmx:beforeSwap", (event) => {
    if (!isAboutTable(event)) return;
    const { xhr, requestConfig } = event.detail;
    if (xhr.status === 404) delete byId("revision").dataset.live; // the table was pruned
    const isOvertaken = requestConfig.verb === "get" && requestConfig.parameters.revision !== byId("revision").value;
    if (isOvertaken) event.detail.shouldSwap = false;
    if (event.detail.shouldSwap) land?.();
  });

  document.addEventListener("htmx:oobBeforeSwap", (event) => {
    const { target, fragment } = event.detail;
    if (target === latest) byId("log").prepend(...latest.querySelectorAll(":scope > .entry"));
    // A write that is sent again is answered again, with entries that may be on show already.
    for (const entry of fragment.querySelectorAll("article")) byId(entry.id)?.remove();
    if (target === latest) {
      const hasDice = fragment.querySelector("article:not(.voided) .die");
      if (!hasDice || stillness.matches || document.hidden) return hasDice && announce("dice:thrown");
      board.classList.add("rolling");
      if (board.dataset.phase === "setup") board.dataset.phase = "thrown";
    } else if (board.matches(".rolling") && !AT_ONCE.includes(target.id) && !target.id.endsWith("-alert")) {
      event.preventDefault();
      held = [...held.filter(([old]) => old !== target), [target, fragment.firstElementChild]];
    }
  });

  document.addEventListener("htmx:afterSwap", (event) => {
    if (event.target !== event.detail.requestConfig?.elt || !isAboutTable(event)) return;
    fit();
    if (board.matches(".rolling")) throwDice(latest.firstElementChild);
    else showReply();
  });

  board.addEventListener("click", (event) => {
    if (!land) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    land();
  }, true);

  // Before iOS 15.4, CSS has no unit for the height that the browser's own bars leave.
  function measureScreen() {
    document.documentElement.style.setProperty("--screen", `${document.documentElement.clientHeight}px`);
  }
  if (!CSS.supports("height", "1svh")) {
    addEventListener("resize", measureScreen);
    measureScreen();
  }
  new ResizeObserver(fit).observe(latest);
})();
