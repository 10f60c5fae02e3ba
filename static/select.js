// A tap on a link selects all of it, to be copied. WebKit places its caret late, hence the wait.
for (const box of document.querySelectorAll("[data-select]")) {
  for (const type of ["focus", "click"]) box.addEventListener(type, () => setTimeout(() => box.setSelectionRange(0, box.value.length)));
}
