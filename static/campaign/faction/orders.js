// Stores an order as htmx sends it, so that it waits on the phone if no answer comes.
// Only forms with `data-may-wait` may wait. A look or "ready" is sent only by a tap.
(() => {
  const REPLACING = ["place", "move", "hold"];
  const MOST_SEEN = 8; // as in forms/campaign/cells.py
  const latest = new Map(); // by subject, since the page opened
  let givenHere = new Set(); // since this screen opened

  // As in `nameOf` of map.js, a Cyrillic cell's letter is set apart from its number.
  const typedIn = ({ dataset, value }) => (dataset.tapping ? value.replace(/([А-Я])(\d)/gi, "$1\u2011$2") : value);

  // What the player chose on the form, or else what its button says.
  function choicesOn(form) {
    const chosen = [...form.querySelectorAll(":checked, input[type=text], input[type=number]")]
      .map((field) => (field.type === "radio" ? field.labels[0].textContent : typedIn(field)));
    const button = form.querySelector("button");
    return chosen.filter(Boolean).join(" · ") || (button.getAttribute("aria-label") ?? button.textContent);
  }

  // A purchase's form has a sentence in `data-reads`, with a {name} for each field.
  function labelOf(form, choices) {
    const { mayWait, reads } = form.dataset;
    if (!reads) return [mayWait, choices].filter(Boolean).join(" · ");
    return reads.replace(/\{(\w+)\}/g, (_, name) => {
      const option = form.querySelector(`[name=${name}]:checked`);
      return name === "unit" ? mayWait : option?.labels[0].textContent.toLowerCase() ?? typedIn(form.elements[name]);
    });
  }

  function orderOn(form, { path, formData }) {
    const kind = formData.get("order");
    const fields = [...formData].filter(([name]) => !["csrfmiddlewaretoken", "receipt", "revision", "serial"].includes(name));
    const content = JSON.stringify([path, fields]);
    const choices = choicesOn(form);
    return {
      path, fields, content, choices,
      subject: REPLACING.includes(kind) ? `unit ${formData.get("unit")}` : kind === "withhold" ? kind : content,
      label: labelOf(form, choices),
      unit: REPLACING.includes(kind) ? formData.get("unit") : undefined,
      origin: kind === "move" ? Play.find("[data-origin]").dataset.origin : undefined,
      revision: formData.get("revision"),
      day: Play.facts().day,
      // receipts.js would give an order's id out again after it had been sent from here.
      receipt: `${formData.get("receipt")} ${Date.now()}`,
    };
  }

  // The unit's orders that are no news to this phone: the one on show, and its own earlier ones,
  // which may have arrived unanswered. The server refuses to replace any other.
  function addSeen(order, earlier, formData) {
    const shown = Play.find("[data-origin]").dataset.order || ":";
    const own = earlier?.revision === order.revision && !earlier.refusal ? [...earlier.seen, earlier.move] : [];
    const cells = formData.get("route") === "" ? shown.split(":")[1] : formData.get("route") ?? formData.get("cell") ?? "";
    order.move = `${formData.get("retreat") ?? ""}:${cells}`;
    order.seen = [...new Set([shown, ...own.slice(1 - MOST_SEEN)])];
  }

  // With no route, only the kind of a move changes. The route to keep may itself be waiting.
  function isComplete(form, formData) {
    if (form.querySelector("[data-tapping]")?.value.trim() !== "") return true;
    const waiting = Waiting.all().find((order) => order.unit === formData.get("unit"));
    const route = waiting?.fields.find(([name]) => name === "route")?.[1];
    if (route) formData.set("route", form.elements.route.value = route);
    return Boolean(route || form.querySelector("[name=retreat]:checked:not([checked])"));
  }

  // On the document, to come after receipts.js.
  document.addEventListener("htmx:configRequest", (event) => {
    const { elt: form, formData, verb } = event.detail;
    if (verb !== "post" || !Play.root.contains(form)) return;
    if (formData.get("ready") && Waiting.all().length) {
      event.preventDefault(); // it might end the day without them
      Outbox.sayNotReady();
      Sending.retry();
    }
    if (!form.hasAttribute("data-may-wait") || !isComplete(form, formData)) return;

    const order = orderOn(form, event.detail);
    const waiting = Waiting.all().find((each) => each.subject === order.subject);
    const earlier = waiting ?? latest.get(order.subject);
    if (earlier?.content === order.content && (waiting || givenHere.has(earlier.receipt))) {
      Object.assign(order, { receipt: earlier.receipt, number: waiting?.number, hasWaited: waiting?.hasWaited });
    }
    if (order.unit) addSeen(order, earlier, formData);
    if (order.unit && (waiting || Sending.isCutOff())) Sending.conditionsOf(order).forEach((field) => formData.append(...field));
    formData.set("receipt", order.receipt);
    remember(order);
    Sending.follow(order);
  });

  // A tap on Save, on the screen where the same order has just gone by itself, is a repeat.
  function remember(order) {
    latest.set(order.subject, order);
    givenHere.add(order.receipt);
  }
  Play.on("sent", ({ order }) => latest.get(order.subject)?.number > order.number || remember(order));
  Play.on("shown", ({ cause }) => {
    if (cause === "tap" || cause === "order") givenHere = new Set();
  });
})();
