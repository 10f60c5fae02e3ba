// The link on Today ends in #print, so that one tap prints. A reload does not print again.
document.querySelector("[data-print]")?.addEventListener("click", () => print());
addEventListener("load", () => {
  if (location.hash !== "#print") return;
  history.replaceState(null, "", location.pathname + location.search);
  if (document.querySelector(".dispatch")) print();
});
