// Added to the preview's script: word the page, count down, follow the newest message, and keep the board steady.
{
  const ask = async () => (await fetch("/demo.json", { cache: "no-store" })).json();
  const { words } = await ask();
  const write = (element, text) => {
    if (element && element.textContent !== text) element.textContent = text;
  };
  // The preview writes some of these again whenever it draws.
  const word = () => {
    write(document.querySelector(".preview-brand strong"), words.title);
    write(document.querySelector(".viewer-control").firstChild, `${words["viewing-as"]} `);
    const buttons = { "send-message": "send", "history-older": "earlier", "history-newer": "newer", "new-messages": "newest" };
    for (const [id, name] of Object.entries(buttons)) write(document.getElementById(id), words[name]);
    for (const mark of document.querySelectorAll(".message-edited, .message-edited-compact")) write(mark, ` ${words.edited}`);
    for (const note of document.querySelectorAll(".message-ephemeral-note")) write(note, words.private);
    const composer = document.getElementById("channel-composer-input");
    if (composer && composer.placeholder !== words.message) composer.placeholder = words.message;
  };
  document.title = words.title;
  document.documentElement.lang = words.language;
  document.documentElement.style.setProperty("--drawing", JSON.stringify(words.drawing));
  document.getElementById("viewer-picker").ariaLabel = words["viewing-as"];
  word();
  new MutationObserver(word).observe(document.getElementById("channel-layout"), { childList: true, subtree: true, attributeFilter: ["placeholder"] });

  // Discord's client counts down by itself, and the preview does not. The time is the simulator's.
  const relative = new Intl.RelativeTimeFormat(words.language);
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  setInterval(async () => {
    const answer = await ask().catch(() => null);
    for (const time of answer ? document.querySelectorAll(".component-container .discord-timestamp") : []) {
      const left = Math.max(0, (Date.parse(time.dateTime) - Date.parse(answer.now)) / 1000);
      const [unit, length] = units.find(([, length]) => left >= length) ?? units.at(-1);
      write(time, relative.format(Math.round(left / length), unit));
    }
  }, 1000);

  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let newest = null;
  let following = true;
  const follow = () => {
    const last = messages.lastElementChild?.dataset.messageId;
    following ||= last !== newest;
    newest = last;
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  // Reading back stops the following, until the next message arrives.
  for (const gesture of ["wheel", "touchmove"]) {
    timeline.addEventListener(gesture, () => { following = false; }, { passive: true });
  }
  timeline.addEventListener("click", () => { following = true; });
  // The preview takes a moment to check each picture. Until then the last one stands in: see demo.css.
  let lastBoard = null;
  messages.addEventListener("load", ({ target: picture }) => {
    const figure = picture.closest("figure");
    if (!figure) return;
    const shape = `${picture.naturalWidth} / ${picture.naturalHeight}`;
    figure.style.aspectRatio = shape;
    if (shape !== getComputedStyle(messages).getPropertyValue("--board-shape")) return;
    const copy = Object.assign(document.createElement("canvas"), { width: picture.naturalWidth, height: picture.naturalHeight });
    copy.getContext("2d").drawImage(picture, 0, 0);
    copy.toBlob((blob) => {
      URL.revokeObjectURL(lastBoard);
      lastBoard = URL.createObjectURL(blob);
      messages.style.setProperty("--last-board", `url(${lastBoard})`);
    }, "image/jpeg");
  }, true);
  new ResizeObserver(follow).observe(messages);
  new MutationObserver(follow).observe(messages, { childList: true, subtree: true });
}
