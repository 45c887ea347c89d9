// What a static page cannot do for itself: know today's date, copy, and shut a note before printing.
const STALE_DAYS = 10;

for (const notice of document.querySelectorAll("[data-published]")) {
  const days = Math.floor((Date.now() - new Date(`${notice.dataset.published}T00:00`)) / 864e5);
  notice.querySelector("[data-days]").textContent = days.toLocaleString("en");
  notice.hidden = days < STALE_DAYS;
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const source = document.getElementById(button.dataset.copy);
  const status = button.nextElementSibling;
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = "Copied.";
    } catch {
      // The clipboard is closed to a page that is served over plain HTTP.
      getSelection().selectAllChildren(source);
      status.textContent = "Selected. Copy it with your keyboard.";
    }
  });
}

// An open note is in the browser's top layer, where no style can put it back among the others.
addEventListener("beforeprint", () => document.querySelector(":popover-open")?.hidePopover());
