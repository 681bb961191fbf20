// Say when the worklist has changed, without moving it under the reader's finger.
const notice = document.querySelector("#changed");
const EVERY_MS = 15_000;

const watch = setInterval(async () => {
  const response = await fetch("pulse").catch(() => null);
  if (!response || (await response.text()) === notice.dataset.pulse) return;
  notice.hidden = false;
  document.title = `● ${document.title}`;
  clearInterval(watch);
}, EVERY_MS);
