// Gives each write that htmx sends a random id, by which the server knows a repeat.
// The same write keeps its id while it is unanswered, and for the length of a double tap.
(() => {
  const RENEWED = ["csrfmiddlewaretoken", "revision", "serial", "seen", "receipt"]; // as in receipts.py
  const DOUBLE_TAP_MS = 500;
  let last = {};

  function newReceipt() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "post") return;
    const content = JSON.stringify([detail.path, ...[...detail.formData].filter(([name]) => !RENEWED.includes(name))]);
    const isRepeat = content === last.content && (!last.answered || Date.now() - last.tapped < DOUBLE_TAP_MS);
    if (!isRepeat) last = { content, receipt: newReceipt(), tapped: Date.now() };
    detail.formData.set("receipt", last.receipt);
  });

  // A server's error is no answer: the write may have been made before it.
  document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    if (detail.requestConfig.formData.get("receipt") === last.receipt && detail.xhr.status < 500) last.answered = true;
  });
})();
