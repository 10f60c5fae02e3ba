// Nobody scrolls a wall. News that does not fit waits on further pages, and these turn by themselves
// for as long as they hold news of today or yesterday.
(() => {
  const PAGE_MS = 15000;
  let timer;

  function turnPage() {
    const list = document.querySelector(".wall-news ul");
    if (!list) return;
    const { left, right } = list.getBoundingClientRect();
    const lefts = [...list.querySelectorAll("[data-fresh]")].map((item) => item.getBoundingClientRect().left);
    const next = lefts.find((each) => each > right - 1);
    list.scrollLeft = next ? list.scrollLeft + next - left : 0;
  }

  function startAgain() {
    clearInterval(timer);
    timer = setInterval(turnPage, PAGE_MS);
  }

  document.addEventListener("htmx:afterSwap", startAgain);
  startAgain();
})();
