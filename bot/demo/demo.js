// The server writes all the HTML. This sends it the forms, and puts what it answers in place.
const elements = Object.fromEntries([...document.querySelectorAll("[id]")].map((element) => [element.id, element]));
const { drawer, menu, viewers, welcome, earlier, newest, notice, stopped } = elements;
const { commands, composer, slash, typed, sheet, zoom } = elements;
const timeline = document.getElementById("channel-timeline");
const list = document.getElementById("channel-message-list");
const language = document.documentElement.lang;
const NOTICE_MILLISECONDS = 5000;
const NEAR_THE_END = 40;

// Talking to the server.

const socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
const unanswered = [];
let now = 0;
let received = Promise.resolve();

const isBusy = () => unanswered.length > 0;
function ask(request) {
  document.body.ariaBusy = true;
  socket.send(JSON.stringify(request));
  return new Promise((resolve) => unanswered.push(resolve));
}

async function receive(news) {
  now = news.now;
  if (news.commands) commands.innerHTML = news.commands;
  if (news.view) await show(news.view);
  if (news.answer) unanswered.shift()(news.answer);
  document.body.ariaBusy = isBusy();
  writeTimes(list);
}

async function act(request) {
  const answer = await ask(request);
  welcome.hidden = true;
  if (answer.sheet) openSheet(answer.sheet);
  if (!answer.notice) return;
  Object.assign(notice, { textContent: answer.notice, hidden: false });
  setTimeout(() => (notice.hidden = true), NOTICE_MILLISECONDS);
}

socket.onmessage = ({ data }) => (received = received.then(() => receive(JSON.parse(data))).catch(reportError));
socket.onclose = () => (stopped.hidden = false);

// The channel.

const written = new WeakMap();
let visit;

const messageWith = (id) => list.querySelector(`[data-message-id="${id}"]`);
const isAtTheEnd = () => timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < NEAR_THE_END;
const goToTheEnd = () => (timeline.scrollTop = timeline.scrollHeight);

function write(element, html) {
  if (written.get(element) !== html) element.innerHTML = html;
  written.set(element, html);
}

function elementFor([id, html]) {
  if (written.get(messageWith(id)) === html) return messageWith(id);
  const element = document.createRange().createContextualFragment(html).firstChild;
  written.set(element, html);
  writeTimes(element);
  return element;
}

async function show(view) {
  const messages = view.messages.map(elementFor);
  const changed = messages.filter((message) => !message.isConnected);
  // The old board stays until the new one can be drawn, so that it does not blink.
  const pictures = changed.slice(-3).flatMap((message) => [...message.querySelectorAll("figure img")]);
  if (!document.hidden) await Promise.allSettled(pictures.map((picture) => picture.decode()));

  const last = messages.at(-1);
  const isNew = last && !messageWith(last.dataset.messageId);
  const hasMoved = visit !== view.visit;
  const follows = hasMoved || isAtTheEnd() || (isNew && isBusy());
  const first = list.firstChild;
  const top = first?.getBoundingClientRect().top;
  visit = view.visit;
  for (const [id, html] of Object.entries(view.parts)) write(elements[id], html);
  earlier.hidden = !view.hasEarlier;
  for (const message of changed) messageWith(message.dataset.messageId)?.replaceWith(message);
  for (const message of [...list.children]) if (!messages.includes(message)) message.remove();
  messages.forEach((message, n) => message.isConnected || list.insertBefore(message, list.children[n]));

  if (follows) goToTheEnd();
  else if (first?.isConnected) timeline.scrollTop += first.getBoundingClientRect().top - top;
  // A private page is read from its top, unless a post follows it. A game is played at its foot.
  const answer = isBusy() && !hasMoved && changed.at(-1);
  const isPage = answer && answer.matches(".private:not(:has(figure + .container))");
  if (isPage && answer.getBoundingClientRect().top < timeline.getBoundingClientRect().top) answer.scrollIntoView();
  if (isNew && !follows) newest.hidden = false;
}

const relative = new Intl.RelativeTimeFormat(language);
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const STYLES = {
  t: { timeStyle: "short" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  F: { dateStyle: "full", timeStyle: "short" },
};

function writeTimes(within) {
  for (const time of within.querySelectorAll("time:empty, time[data-style=R]")) {
    const { seconds, style } = time.dataset;
    const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds - now) >= length) ?? UNITS.at(-1);
    const text = style === "R"
      ? relative.format(Math.round((seconds - now) / length), unit)
      : new Date(seconds * 1000).toLocaleString(language, STYLES[style] ?? { dateStyle: "long", timeStyle: "short" });
    write(time, text);
  }
}

menu.onclick = () => drawer.showModal();
viewers.onchange = () => act({ viewer: viewers.value });
newest.onclick = goToTheEnd;
timeline.onscroll = () => (newest.hidden ||= isAtTheEnd());

// The command menu.

function offerCommands() {
  const wanted = typed.value.slice(1).trim().toLowerCase();
  commands.hidden = !typed.value.startsWith("/");
  for (const command of commands.children) {
    const names = [command.value, command.value.split(" ").at(-1)];
    command.hidden = !names.some((name) => name.startsWith(wanted) || wanted.startsWith(`${name} `));
  }
}

function type(text) {
  typed.value = text;
  offerCommands();
}

typed.oninput = offerCommands;
slash.onclick = () => type(commands.hidden ? "/" : "");
composer.onsubmit = () => {
  if (!commands.hidden) return commands.querySelector("button:not([hidden])")?.click();
  if (typed.value.trim()) act({ chat: typed.value });
  type("");
};

// Lists, modals and options.

function openSheet(html) {
  sheet.innerHTML = html;
  sheet.showModal();
  checkTicks();
  sheet.querySelectorAll("[data-suggests]").forEach(suggest);
}

async function suggest(field) {
  const command = field.form.elements.command.value;
  const { suggestions } = await ask({ command, suggest: field.dataset.suggests, typed: field.value });
  write(field.parentElement.nextElementSibling, suggestions ?? "");
}

function checkTicks() {
  for (const group of sheet.querySelectorAll("[data-least]")) {
    const { least, most, refusal } = group.dataset;
    const ticked = group.querySelectorAll(":checked").length;
    group.querySelector("input").setCustomValidity(ticked < least || ticked > most ? refusal : "");
  }
}

sheet.oninput = ({ target }) => (target.dataset.suggests ? suggest(target) : checkTicks());

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  // The second tap of a double tap would land on whatever the first one brought.
  if (form === composer || (list.contains(form) && isBusy())) return;
  const fields = new FormData(form, submitter);
  if (form === commands) type("");
  form.closest("dialog")?.close();
  // A phone's keyboard would hide the answer.
  typed.blur();
  // A name can have several values.
  const lists = Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name)]));
  act({ ...Object.fromEntries(fields), lists });
});

document.addEventListener("click", async (event) => {
  const { target } = event;
  const template = target.closest("button")?.querySelector("template");
  const suggestion = target.closest(".suggestions button");
  const { channel, message, command } = target.closest("a")?.dataset ?? {};
  if (channel || command) event.preventDefault();
  if (template) {
    if (commands.contains(template)) type("");
    openSheet(template.innerHTML);
  } else if (suggestion) {
    const field = suggestion.form.querySelector("[data-suggests]");
    field.value = suggestion.value;
    field.form.requestSubmit(field.form.elements.command);
  } else if (channel) {
    await act({ place: channel, linked: message });
    if (messageWith(message)) messageWith(message).scrollIntoView();
    else goToTheEnd();
  } else if (command) {
    commands.querySelector(`[value="${command}"]`)?.click();
  } else if (target.matches("figure img")) {
    Object.assign(zoom.lastChild, { src: target.src, alt: target.alt });
    zoom.showModal();
  } else if (target.matches("dialog, .close") || zoom.contains(target)) {
    target.closest("dialog").close();
  } else if (timeline.contains(target) && !commands.hidden) {
    type("");
  }
});
