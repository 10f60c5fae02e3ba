// What every page needs: say when a tap fails.
// An element whose requests are not the player's own carries `data-background`.
(() => {
  document.documentElement.classList.add("js");
  const trouble = document.getElementById("trouble");
  const sender = ({ detail }) => detail.requestConfig?.elt ?? detail.elt;
  const isWrite = ({ detail }) => detail.requestConfig?.verb === "post";
  let writeFailed = false;

  // A write that failed stays on show until a write succeeds, whatever else happens meanwhile.
  function say(text, event) {
    if (sender(event).hasAttribute("data-background") || (writeFailed && !isWrite(event))) return;
    writeFailed = Boolean(text) && isWrite(event);
    if (trouble.textContent !== text) trouble.textContent = text;
  }

  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, (event) => say(trouble.dataset.offline, event));
  }

  // For a page that has learnt in some other way what became of the write.
  document.addEventListener("trouble:over", () => {
    writeFailed = false;
    trouble.textContent = "";
  });

  // htmx drops error replies in silence. 409 and 422 are the page's own refusals, to be swapped
  // in; any other error comes as one line of plain text, or is not ours to show.
  document.addEventListener("htmx:beforeSwap", (event) => {
    const { xhr } = event.detail;
    if ([409, 422].includes(xhr.status)) {
      event.detail.shouldSwap = true;
      event.detail.isError = false;
    }
    const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    if (!event.detail.isError) say("", event);
    else say(plain ? xhr.responseText : trouble.dataset.failed, event);
  });
})();
