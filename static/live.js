// Keeps a page up to date. While visible it holds one event stream, which says the current revision.
//
// A live page has one element with `data-live`, the stream's address, and `data-revision`, what the
// page shows. That element gets the event `news` while it is behind, and then fetches what it needs.
// While there is no stream, the body gets the event `poll` each second instead.
(() => {
  const TICK_MS = 250;
  const POLL_MS = 1000;
  const CONNECTING_MS = 4000;
  const SILENCE_MS = 32000; // the server repeats itself every 25 s
  const LONGEST_RETRY_MS = 30000;
  const LEAVING_MS = 15000;

  const banner = document.getElementById("cut-off");
  const page = () => document.querySelector("[data-live]");
  const mayAsk = () => !asking && Date.now() >= Math.max(restUntil, leavingUntil);
  let stream = null;
  let heard = -1;
  let giveUpAt = 0; // on the stream, unless it speaks first
  let retryAt = 0;
  let failures = 0; // in a row; while there are any, the page polls
  let pollAt = 0;
  let restUntil = 0;
  let leavingUntil = 0;
  let asking = 0; // background requests in flight

  function connect() {
    stream = new EventSource(page().dataset.live);
    giveUpAt = Date.now() + CONNECTING_MS;
    stream.onerror = fail;
    stream.onmessage = ({ data }) => {
      heard = Number(data);
      failures = 0;
      giveUpAt = Date.now() + SILENCE_MS;
      sayCutOff(false);
      catchUp();
    };
  }

  function close() {
    stream?.close();
    stream = null;
    heard = -1;
  }

  // A stream cannot say why it failed. A poll can: no network, a replaced link, or no streams here.
  function fail() {
    close();
    retryAt = Date.now() + Math.min(POLL_MS * 2 ** failures++, LONGEST_RETRY_MS);
    tick();
  }

  function sayCutOff(isCutOff) {
    if (isCutOff === Boolean(banner.textContent)) return;
    banner.textContent = isCutOff ? banner.dataset.text : "";
    if (isCutOff) return;
    retryAt = 0;
    htmx.trigger(document.body, "reconnected");
  }

  // A page may put news off, as it does under a finger, so the next tick offers it again.
  function catchUp() {
    const { revision, hashed } = page()?.dataset ?? {}; // a hashed revision is in no order
    const isBehind = hashed ? heard >= 0 && heard !== Number(revision) : heard > Number(revision);
    if (mayAsk() && isBehind) htmx.trigger(page(), "news");
  }

  function tick() {
    // A browser opens only six connections to one host, so a hidden tab gives its own up.
    if (document.hidden || !page()) return close();
    if (stream && Date.now() > giveUpAt) return fail();
    if (!stream && Date.now() >= retryAt) connect();
    catchUp();
    if (failures && mayAsk() && Date.now() >= pollAt) {
      pollAt = Date.now() + POLL_MS;
      htmx.trigger(document.body, "poll");
    }
  }

  function startAgain() {
    close();
    retryAt = restUntil = pollAt = 0;
    tick();
  }

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
    if (!requestConfig.elt.hasAttribute("data-background") || !page()) return;
    asking++;
    let failed = false;
    for (const failure of ["error", "timeout"]) xhr.addEventListener(failure, () => { failed = true; });
    xhr.addEventListener("loadend", () => {
      asking--;
      if (failed || xhr.status) sayCutOff(failed || xhr.status >= 500);
      if (failed || xhr.status >= 400) restUntil = Date.now() + POLL_MS;
      else if (xhr.status === 200) restUntil = Date.now() + 1000 * (page()?.dataset.rest ?? 0);
    });
  });

  // A form that leaves the page causes news too. A refresh would then overtake its reply.
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented) leavingUntil = Date.now() + LEAVING_MS;
  });

  document.addEventListener("visibilitychange", startAgain);
  addEventListener("online", startAgain);
  addEventListener("offline", fail);
  addEventListener("pagehide", close);
  // A page that Back brings out of the browser's memory has forms whose receipts are spent.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  document.addEventListener("DOMContentLoaded", () => {
    setInterval(tick, TICK_MS);
    tick();
  });
})();
