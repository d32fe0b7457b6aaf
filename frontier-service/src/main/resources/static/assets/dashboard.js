// The pages are whole without this script. It adds the form token, local times and live updates.

// Signing in leads here with the form token in the fragment. Unlike a cookie, this storage is closed to other ports.
const FORM_TOKEN = `formToken ${new URL(document.baseURI).pathname}`;
const handedOver = location.hash.match(/^#formToken=([0-9a-f]+)$/);
if (handedOver) {
  localStorage.setItem(FORM_TOKEN, handedOver[1]);
  history.replaceState(null, '', location.pathname + location.search);
}

// A form with a busy message takes long, and pressing its button twice would do the work twice.
const busy = document.getElementById('busy') ?? {};
let sentAt = -Infinity;
document.addEventListener('submit', (event) => {
  const form = event.target;
  if (form.getAttribute('method') !== 'post') return;
  const repeated = performance.now() - sentAt < (busy.textContent ? 30_000 : 2_000);
  if (repeated || (form.dataset.confirm && !confirm(form.dataset.confirm))) return event.preventDefault();
  sentAt = performance.now();
  const message = event.submitter?.dataset.busy ?? form.dataset.busy;
  if (message) setTimeout(() => (busy.textContent = message), 400);
});
addEventListener('pageshow', () => ([sentAt, busy.textContent] = [-Infinity, '']));

document.addEventListener('formdata', ({ target, formData }) => {
  if (target.getAttribute('method') !== 'post') return; // the token must never reach an address
  formData.set('formToken', localStorage.getItem(FORM_TOKEN) ?? '');
  if (formData.has('zone')) formData.set('zone', Intl.DateTimeFormat().resolvedOptions().timeZone);
});

function closeMenus(except) {
  for (const menu of document.querySelectorAll('.menu[open]')) {
    if (menu.contains(except)) continue;
    if (menu.contains(document.activeElement)) menu.firstElementChild.focus();
    menu.open = false;
  }
}
document.addEventListener('click', (event) => closeMenus(event.target));
document.addEventListener('keydown', (event) => event.key === 'Escape' && closeMenus(null));

const TIME = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };

function localiseTimes(page) {
  const now = new Date();
  for (const time of page.querySelectorAll('time:not([datetime])')) {
    const at = new Date((time.dateTime = time.textContent));
    const year = at.getFullYear() === now.getFullYear() ? undefined : 'numeric';
    const today = at.toDateString() === now.toDateString();
    time.textContent = today
      ? at.toLocaleTimeString([], { ...TIME, second: '2-digit' })
      : at.toLocaleString([], { ...TIME, year, month: 'short', day: 'numeric' });
    time.title = at.toString();
  }
}

// A form is never turned into one that does something else.
const keyOf = (node) => `${node.nodeName} ${node.getAttribute?.('id') ?? node.getAttribute?.('action') ?? ''}`;

// Changes only what differs and moves nothing that stays, so that focus, typing, open menus and loaded pictures are kept.
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) if (name !== 'open' && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);

  const unmatched = [...old.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const at = unmatched.findIndex((each) => keyOf(each) === keyOf(child));
    if (at < 0) return child;
    const [kept] = unmatched.splice(at, 1);
    morph(kept, child);
    return kept;
  });
  unmatched.forEach((child) => child.remove());
  const focused = children.find((child) => child.contains(document.activeElement));
  children.forEach((child, n) => {
    while (child === focused && old.childNodes[n] !== child) old.childNodes[n].remove(); // those come back in their turn
    if (old.childNodes[n] !== child) old.insertBefore(child, old.childNodes[n] ?? null);
  });
}

async function refresh(region) {
  const answer = await fetch(location.href, { headers: { Accept: 'text/html' }, signal: AbortSignal.timeout(30_000) });
  if (answer.redirected) location.assign(answer.url); // the session has ended
  if (answer.status === 404) location.reload(); // it was deleted
  const page = new DOMParser().parseFromString(await answer.text(), 'text/html');
  localiseTimes(page);
  morph(region, page.getElementById(region.id));
}

localiseTimes(document);

// A page that is slow to make is asked for less often.
for (let region, took = 0; (region = document.querySelector('[data-live]')); ) {
  const least = region.dataset.live === 'slow' ? 3000 : 1000;
  await new Promise((resolve) => setTimeout(resolve, Math.min(30_000, Math.max(least, 5 * took))));
  if (document.hidden) continue;
  const began = performance.now();
  document.getElementById('offline').hidden = await refresh(region).then(() => true, () => false);
  took = performance.now() - began;
}
