// Added to the preview's script: name the page, and keep the newest message in view.
{
  document.title = "Hotels demo";
  document.querySelector(".preview-brand strong").textContent = "Hotels demo";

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
  new ResizeObserver(follow).observe(messages);
  new MutationObserver(follow).observe(messages, { childList: true, subtree: true });
}
