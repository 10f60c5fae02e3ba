// What every page needs: say when the network or the server fails, and let polls rest.
// An element that polls carries `data-poll`.
(() => {
  document.documentElement.classList.add("js");
  const trouble = document.getElementById("trouble");
  const isPoll = (event) => event.detail.elt.hasAttribute("data-poll");
  let raisedByPoll = false;

  function say(text, event) {
    // A failed tap stays on show until a tap succeeds, whatever the polls do meanwhile.
    if (isPoll(event) && trouble.textContent && !raisedByPoll) return;
    raisedByPoll = isPoll(event);
    if (trouble.textContent !== text) trouble.textContent = text;
  }

  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, (event) => say(trouble.dataset.offline, event));
  }

  document.addEventListener("htmx:beforeRequest", (event) => {
    if (document.hidden && isPoll(event)) event.preventDefault();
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
