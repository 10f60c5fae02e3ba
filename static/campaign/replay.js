// <day-replay>: plays a day on its map, once when it comes into view and again by its button.
// The drawing is the day's end, and each animation only leads up to it.
(() => {
  const [PAUSE_MS, STEP_MS, BLOW_MS, FADE_MS] = [400, 550, 500, 450];
  const LONGEST_PART_MS = 2500; // of all the marches, or all the battles
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const began = new Map(); // by drawing, so that one that news has redrawn goes on where it was

  class DayReplay extends HTMLElement {
    connectedCallback() {
      this.key = this.querySelector("svg").innerHTML;
      this.querySelector("button").onclick = () => this.play();
      if (calm.matches) return;
      if (began.has(this.key)) return this.runFrom(performance.now() - began.get(this.key));
      this.runFrom(0).forEach((animation) => animation.pause());
      this.watcher = new IntersectionObserver((seen) => seen.pop().intersectionRatio > 0.5 && this.play(), { threshold: 0.6 });
      this.watcher.observe(this);
    }

    disconnectedCallback() {
      this.watcher?.disconnect();
    }

    // The promise is kept when the day is over, or has been started again.
    play() {
      this.watcher?.disconnect();
      began.set(this.key, performance.now());
      return Promise.allSettled(this.runFrom(0).map((animation) => animation.finished));
    }

    // Paper must show the day's end, even if it was never played.
    finish() {
      this.animations?.forEach((animation) => animation.finish());
    }

    runFrom(time) {
      this.finish();
      this.animations = calm.matches ? [] : [...this.script()].map(([element, frames, delay, duration]) => (
        element.animate(frames, { delay: delay - time, duration, fill: "backwards" })
      ));
      return this.animations;
    }

    // Each animation, as [element, keyframes, start, duration].
    * script() {
      const all = (selector) => [...this.querySelectorAll(selector)];
      const [trails, battles] = [all(".replay-trail"), all(".replay-battle")];
      const rounds = Math.max(0, ...trails.map((trail) => trail.dataset.steps));
      const step = Math.min(STEP_MS, LONGEST_PART_MS / rounds);
      const gap = Math.min(BLOW_MS, LONGEST_PART_MS / battles.length);
      const at = { battles: PAUSE_MS + rounds * step };
      at.falls = at.battles + (battles.length && FADE_MS + battles.length * gap);
      at.night = at.falls + FADE_MS;
      const end = at.night + FADE_MS;

      for (const trail of trails) {
        yield [trail, { strokeDashoffset: [1, 0] }, PAUSE_MS, trail.dataset.steps * step];
      }
      for (const unit of all("[data-way]")) {
        const way = unit.dataset.way.split(",").map((offset) => `translate(${offset.replace(" ", "px, ")}px)`);
        const march = way.map((transform, index) => ({ transform, offset: (PAUSE_MS + index * step) / end }));
        const wait = { transform: way[way.length - 1], offset: at.night / end };
        yield [unit, [{ transform: way[0] }, ...march, wait, { transform: "translate(0, 0)" }], 0, end];
      }
      for (const [index, battle] of battles.entries()) {
        yield [battle, { transform: ["scale(0)", "scale(2.6)", "scale(1.2)"] }, at.battles + FADE_MS + index * gap, BLOW_MS];
      }
      for (const each of all("[data-enters]")) yield [each, { opacity: [0, 1] }, at[each.dataset.enters], FADE_MS];
      for (const each of all(".replay-fallen")) yield [each, { opacity: [1, 0.45] }, at.falls, FADE_MS];
    }
  }

  addEventListener("beforeprint", () => document.querySelectorAll("day-replay").forEach((replay) => replay.finish()));
  customElements.define("day-replay", DayReplay);
})();
