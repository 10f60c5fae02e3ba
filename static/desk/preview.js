// Stops Resolve while a penalty in the preview is chosen but not set, and shows that penalty.
(() => {
  const isChanged = (field) => (field.type === "radio" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue);
  const isUnsaved = (form) => form.hasAttribute("data-refused") || [...form.querySelectorAll("input:not([type=hidden])")].some(isChanged);

  document.addEventListener("submit", (event) => {
    if (!event.target.elements.fingerprint) return;
    const form = [...document.querySelectorAll("form[data-penalty]")].find(isUnsaved);
    if (!form) return;
    event.preventDefault();
    event.stopPropagation();
    form.closest("details").open = true;
    form.querySelector("[data-unsaved]").hidden = false;
    form.scrollIntoView({ block: "center" });
  }, true);

  document.addEventListener("reset", ({ target: form }) => {
    if (!form.matches("[data-penalty]")) return;
    form.removeAttribute("data-refused");
    form.querySelector("[data-unsaved]").hidden = true;
    form.closest("details").open = false;
  });
})();
