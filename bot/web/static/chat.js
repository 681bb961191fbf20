// The server renders every bubble. This sends what the runner does, and places what comes back.
const log = document.querySelector("#log");
const toast = document.querySelector("#toast");
const composer = document.querySelector("#composer");
const picker = document.querySelector("#files");
const scroller = document.querySelector("main");
const RETRY_MS = 1500;
const TOAST_MS = 4000;
const SAME_ANSWER_MS = 1000;

let revision = log.dataset.revision;
let toastTimer;
// The first bubble of the answer being read, which later ones must not push out of sight.
let answer = null;
let heardAt = 0;

function notify(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS);
}

async function send(path, body) {
  answer = null;
  try {
    const response = await fetch(path, { method: "POST", body });
    if (!response.ok) throw new Error(response.status);
    const result = await response.json();
    if (result.toast) notify(result.toast);
    return true;
  } catch (error) {
    notify(error.message === "413" ? log.dataset.tooMany : log.dataset.unsent);
    return false;
  }
}

function place(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const bubble = holder.content.firstElementChild;
  const earlier = document.getElementById(bubble.id);
  const hadFocus = earlier?.contains(document.activeElement);
  if (earlier) earlier.replaceWith(bubble);
  else log.append(bubble);
  if (hadFocus) bubble.focus({ preventScroll: true });
  if (!answer?.isConnected) answer = bubble;
  answer.scrollIntoView({ block: "start" });
}

async function listen() {
  for (;;) {
    try {
      const news = await (await fetch(`chat/since/${log.dataset.run}/${revision}`)).json();
      if (news.restarted) return location.reload();
      if (Date.now() - heardAt > SAME_ANSWER_MS) answer = null;
      heardAt = Date.now();
      news.bubbles.forEach(place);
      revision = news.revision;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function upload(files) {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  if (files.length) send("chat/upload", body);
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const body = new URLSearchParams(new FormData(form, event.submitter));
  document.querySelector("#menu").open = false;
  if (form !== composer) return send(form.action, body);
  const text = composer.elements.text.value;
  composer.reset();
  if (text.trim() && !(await send(form.action, body))) composer.elements.text.value ||= text;
});
// The next question appears at once under the pointer, where a double click would answer it unread.
log.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
picker.addEventListener("change", () => {
  upload(picker.files);
  picker.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  upload(event.dataTransfer.files);
});
log.addEventListener("load", () => answer?.scrollIntoView({ block: "start" }), true);
addEventListener("load", () => scroller.scrollTo(0, scroller.scrollHeight));
listen();
