// Once the GM corrects a preview it is out of date, so the button that would save it reads the sheet again.
document.getElementById("corrections")?.addEventListener("input", () => {
  const save = document.getElementById("save");
  if (!save) return;
  save.setAttribute("form", "corrections");
  save.textContent = save.dataset.again;
});
