// A faction's page shows one screen at a time, which htmx replaces. The other scripts here listen
// for `leaving` and `shown`. `shown` has a `cause`: "load", "news", "tap" or "order".
const Play = (() => {
  const SETTLING_MS = 400; // in which a tap was meant for the screen before
  const root = document.getElementById("play");
  const find = (selector) => root.querySelector(selector);
  const facts = () => ({ ...find("#play-screen").dataset });
  const tell = (name, detail) => root.dispatchEvent(new CustomEvent(`play:${name}`, { detail }));
  const on = (name, listener) => root.addEventListener(`play:${name}`, ({ detail }) => listener(detail));
  let before, focusedId;

  function say(element) {
    document.getElementById("play-said").textContent = element?.innerText ?? "";
  }

  // Safari before 15.5 ignores preventScroll.
  function focus(element) {
    const [x, y] = [scrollX, scrollY];
    element.focus({ preventScroll: true });
    if (scrollY !== y) scrollTo(x, y);
  }

  function leave() {
    [before, focusedId] = [facts(), document.activeElement.id];
    tell("leaving");
  }

  function show(cause, more = {}) {
    const now = facts();
    document.querySelector(".languages [name=next]").value = location.pathname + now.here.replace("./", "");
    if (cause !== "news") turnToAnswer(cause, more.toggleId);
    const asks = cause === "tap" && find("form[data-say]"); // before a step that cannot be taken back
    if (cause === "order" || asks || now.revision !== before.revision) {
      root.classList.add("play-settling");
      setTimeout(() => root.classList.remove("play-settling"), SETTLING_MS);
    }
    tell("shown", { cause, before, now, ...more });
  }

  // Bring what answers the player's tap into view, and read it out.
  function turnToAnswer(cause, toggleId) {
    const news = find("[data-news]");
    const isNewDay = news && facts().revision !== before.revision;
    const [problem, word] = [find("[role=alert]"), find("[data-say]")];
    if (isNewDay) news.hidden = false;
    if (isNewDay || facts().here !== before.here) scrollTo(0, 0);
    focus(document.getElementById(focusedId) ?? find("#play-panel"));
    const toggle = document.getElementById(toggleId); // what it did is told beside it
    if (problem || (!isNewDay && (cause === "order" || word?.matches("form")))) {
      (problem ?? toggle ?? word)?.scrollIntoView({ block: "nearest" });
    }
    say(isNewDay ? news : word ?? (problem ? null : find("#play-panel h2")));
  }

  root.addEventListener("htmx:beforeSwap", ({ target }) => target === root && leave());
  root.addEventListener("htmx:afterSwap", ({ target, detail: { requestConfig, xhr } }) => {
    if (target !== root || !requestConfig) return;
    const { elt, verb } = requestConfig;
    const keepsScreen = elt.matches("#play-refresh, [data-keeps-screen]");
    const more = { html: xhr.responseText, toggleId: elt.querySelector("button[id]")?.id };
    show(keepsScreen ? "news" : verb === "post" ? "order" : "tap", more);
  });
  document.addEventListener("DOMContentLoaded", () => tell("shown", { cause: "load", before: facts(), now: facts() }));

  // Show a screen that the phone has put together itself.
  function replace(html) {
    leave();
    htmx.swap(root, html, { swapStyle: "innerHTML" });
    show("tap");
  }

  const parse = (html) => new DOMParser().parseFromString(html, "text/html");
  return { root, find, facts, tell, on, say, focus, replace, parse };
})();
