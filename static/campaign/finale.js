// <war-replay>: plays a whole war, fetching one <day-replay> after another.
// With `data-loops` it starts by itself and never stops, unless the viewer wants less motion.
(() => {
  const [REST_MS, STILL_MS, ENDING_MS, RETRY_MS] = [700, 2000, 8000, 5000];
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));

  class WarReplay extends HTMLElement {
    connectedCallback() {
      [this.slider, this.button] = ["input", "[data-play]"].map((each) => this.querySelector(each));
      [this.first, this.last, this.shown] = ["min", "max", "value"].map((each) => Number(this.slider[each]));
      this.button.onclick = () => (this.playing ? this.stop() : this.play());
      this.slider.oninput = () => this.stop();
      this.slider.onchange = () => this.jumpTo(this.day);
      this.querySelector("form").onsubmit = (event) => event.preventDefault();
      for (const link of this.querySelectorAll("[data-step]")) {
        link.onclick = (event) => {
          event.preventDefault();
          this.jumpTo(this.day + Number(link.dataset.step));
        };
      }
      if (this.loops && !calm.matches) this.play();
    }

    disconnectedCallback() {
      this.stop();
    }

    get loops() {
      return this.hasAttribute("data-loops");
    }

    get day() {
      return Number(this.slider.value);
    }

    // Each tap starts a new turn, and what an earlier turn was waiting for is dropped.
    begin(playing) {
      this.playing = playing;
      this.button.textContent = this.button.dataset[playing ? "pause" : "play"];
      this.querySelector(".finale-stage").setAttribute("aria-live", playing ? "off" : "polite");
      const turn = (this.turn = {});
      return () => this.turn === turn;
    }

    stop() {
      this.begin(false);
    }

    jumpTo(day) {
      this.slider.value = day;
      this.show(this.day, this.begin(false));
    }

    async play() {
      const isOn = this.begin(true);
      let day = this.day === this.last ? this.first : this.day;
      while (isOn()) {
        if (!(await this.show(day, isOn))) {
          await wait(RETRY_MS);
          continue;
        }
        await this.querySelector("day-replay").play();
        if (day === this.last && !this.loops) return isOn() && this.stop();
        await wait(day === this.last ? ENDING_MS : calm.matches ? STILL_MS : REST_MS);
        day = day === this.last ? this.first : day + 1;
      }
    }

    // Whether that day is now on show.
    async show(day, isOn) {
      const html = day === this.shown ? "" : await fetch(`war/?day=${day}`).then((reply) => (reply.ok ? reply.text() : null)).catch(() => null);
      if (!isOn()) return false;
      this.querySelector("[role=status]").hidden = html !== null;
      if (html) [this.querySelector(".finale-stage").innerHTML, this.shown] = [html, day];
      this.slider.value = this.shown;
      return html !== null;
    }
  }

  // A phone loads this again with each redraw of its screen.
  if (!customElements.get("war-replay")) customElements.define("war-replay", WarReplay);
})();
