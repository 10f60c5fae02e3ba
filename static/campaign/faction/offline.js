// While the server cannot be reached, the player can still go from unit to unit and move each.
// The last overview is kept, and a plain card is put together from its list of units.
(() => {
  const SHORT_PATIENCE_MS = 2000;
  const { root } = Play;
  // Read before map.js has changed the map.
  let overview = Play.facts().panel === "overview" ? { ...Play.facts(), html: root.innerHTML } : null;

  function keep(html) {
    const facts = Play.parse(html).getElementById("play-screen")?.dataset;
    if (facts?.panel === "overview") overview = { ...facts, html };
  }

  const isCurrent = () => overview?.revision === Play.facts().revision;

  Play.on("sent", ({ html }) => keep(html));
  Play.on("shown", ({ html, now }) => {
    if (html && now.panel === "overview") overview = { ...now, html };
    if (!now.takes || isCurrent()) return;
    fetch("./", { headers: { "HX-Request": "true" } }).then((reply) => reply.text()).then(keep, () => {});
  });

  function formFor(fields, link) {
    const form = Object.assign(document.createElement("form"), { method: "post" });
    const { order } = fields.dataset;
    form.setAttribute("action", link.getAttribute("href"));
    form.dataset.mayWait = link.querySelector("strong").textContent;
    form.toggleAttribute("data-send-on-tap", order === "place");
    for (const [name, value] of Object.entries({ order, revision: overview.revision, unit: link.dataset.unit })) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    form.append(...fields.children);
    return form;
  }

  function cardFor(link) {
    const card = document.getElementById("offline-card").content.cloneNode(true);
    const { cell, kind, order = "", fought, anothers } = link.dataset;
    const takes = anothers === undefined && overview.takes; // a general orders only their own units
    const offered = takes === "place" ? ["place"] : takes && kind !== "fort" ? ["move", "hold"] : [];
    Object.assign(card.querySelector(".play-heading").dataset, { origin: cell, order });
    card.querySelector("h2").append(link.querySelector("strong").textContent, " ", link.querySelector("small").cloneNode(true));
    const plan = link.querySelector("span > span")?.firstChild;
    if (plan) card.querySelector("[data-plan]").append(plan.textContent);
    else card.querySelector("[data-plan]").remove();
    card.querySelector(`[name=retreat][value="${order.split(":")[0]}"]`).defaultChecked = true;
    if (fought === undefined) card.querySelector("fieldset").remove();
    for (const fields of card.querySelectorAll("div[data-order]:not(.play-heading)")) {
      fields.replaceWith(offered.includes(fields.dataset.order) ? formFor(fields, link) : "");
    }
    return card;
  }

  // The overview or a unit's card, if that is what `address` asks for.
  function screenAt(address) {
    if (!isCurrent()) return null;
    const screen = Play.parse(overview.html);
    const link = [...screen.querySelectorAll("[data-unit]")].find((each) => each.getAttribute("href") === address);
    if (!link && address !== "./") return null;
    for (const stale of screen.querySelectorAll("div[data-say], #play-panel > [role=alert]")) stale.remove();
    if (link) {
      screen.getElementById("play-panel").replaceChildren(cardFor(link));
      screen.getElementById("play-screen").classList.remove("play-with-notices");
    }
    // It claims to be out of date, so the real screen takes its place as soon as it can be had.
    const refresh = screen.getElementById("play-refresh");
    refresh.dataset.revision = -1;
    refresh.setAttribute("hx-get", address);
    refresh.firstElementChild.setAttribute("hx-get", "poll/?seen=-1");
    Object.assign(screen.getElementById("play-screen").dataset, { here: address, panel: "offline" });
    return screen.body.innerHTML;
  }

  function show(html) {
    Play.replace(html);
    Sending.tidy();
    const [map, cell] = [Play.find("game-map"), Play.find("[data-origin]")?.dataset.origin];
    if (!cell) return;
    map.point(map.cellNamed(cell));
    map.show(map.cursor);
  }

  // A request that will probably fail must not keep the player waiting.
  root.addEventListener("htmx:configRequest", ({ detail: config }) => {
    const hasFallback = config.elt.matches('[data-may-wait], [data-unit], [href="./"]');
    if (hasFallback && Sending.isCutOff()) config.timeout = SHORT_PATIENCE_MS;
  });

  // On the document, to come after riskweb.js has raised its banner.
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, ({ detail }) => {
      const address = detail.requestConfig.elt.getAttribute("href");
      const html = address && screenAt(address);
      if (!html) return;
      history.pushState({ htmx: true }, "", address);
      show(html);
    });
  }

  // htmx answers Back by reloading, which with no network would lose the page.
  addEventListener("popstate", (event) => {
    const html = Sending.isCutOff() && (screenAt(location.search) ?? screenAt("./"));
    if (!html) return;
    event.stopImmediatePropagation();
    show(html);
  }, { capture: true });
})();
