// Says that a slow import or download is under way. The page gets no event when a download
// begins, so the server sets a cookie with the file, and the notice goes when that arrives.
(() => {
  const COOKIE = "download-ready";
  const notice = document.getElementById("working");
  let watch;

  const show = () => {
    notice.hidden = false;
    notice.scrollIntoView({ block: "nearest" });
  };
  const hide = () => {
    notice.hidden = true;
    clearInterval(watch);
  };

  document.addEventListener("submit", ({ target }) => {
    if (target.matches("[data-slow]")) show();
  });
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("a[data-slow]")) return;
    hide();
    document.cookie = `${COOKIE}=; max-age=0; path=/`;
    show();
    watch = setInterval(() => document.cookie.includes(`${COOKIE}=`) && hide(), 250);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && hide());
})();
