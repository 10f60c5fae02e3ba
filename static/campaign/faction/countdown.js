// The countdown runs on the server's time, from the Date of its replies, never on the phone's.
(() => {
  const SOON_SECONDS = 5 * 60;
  const ASKING_MS = 2000;
  let serverAhead; // of performance.now(), in ms
  let askAt = 0;

  document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    // Date is cut to whole seconds, so the highest reading is the truest, until the clocks part.
    const reading = Date.parse(detail.xhr.getResponseHeader("Date")) - performance.now();
    if (reading && !(reading < serverAhead && serverAhead - reading < 3000)) serverAhead = reading;
    if (reading) askAt = Infinity;
  });

  // performance.now() may stand still while the phone sleeps.
  document.addEventListener("visibilitychange", () => { askAt = 0; });

  function countDown() {
    const timer = document.querySelector("[role=timer]");
    if (!timer || document.hidden) return;
    if (performance.now() >= askAt) {
      askAt = performance.now() + ASKING_MS;
      htmx.trigger(document.body, "poll"); // for the Date of its reply
    }
    if (!serverAhead) return;
    const left = Math.max(0, Math.floor((Date.parse(timer.dataset.deadline) - serverAhead - performance.now()) / 1000));
    const parts = [left / 3600, (left / 60) % 60, left % 60].map((part, index) => String(Math.floor(part)).padStart(index ? 2 : 1, "0"));
    timer.textContent = timer.dataset.left.replace("{time}", parts.join(":"));
    timer.classList.toggle("play-soon", left < SOON_SECONDS);
  }
  if (typeof Play !== "undefined") Play.on("shown", countDown); // the public screen has none
  document.addEventListener("htmx:afterSwap", countDown);
  setInterval(countDown, 250);
})();
