// The pages are whole without this script. It adds the form token, local times and live updates.

// Signing in leads here with the form token in the fragment. Unlike a cookie, this storage is closed to other ports.
const handedOver = location.hash.match(/^#formToken=([0-9a-f]+)$/);
if (handedOver) {
  localStorage.setItem('formToken', handedOver[1]);
  history.replaceState(null, '', location.pathname);
}

document.addEventListener('submit', (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
document.addEventListener('formdata', (event) => event.formData.set('formToken', localStorage.getItem('formToken') ?? ''));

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

// Changes only what differs, so that pictures are not loaded again and a button stays under the pointer.
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id || old.nodeType !== Node.ELEMENT_NODE) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, n) => (olds[n] ? morph(olds[n], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

async function refresh(region) {
  const answer = await fetch(location.href, { signal: AbortSignal.timeout(30_000) });
  if (answer.redirected) location.assign(answer.url); // the session has ended
  const page = new DOMParser().parseFromString(await answer.text(), 'text/html');
  localiseTimes(page);
  morph(region, page.getElementById(region.id));
}

localiseTimes(document);

// A page that is slow to make is asked for less often.
for (let region, pause = 1000; (region = document.querySelector('[data-live]')); ) {
  await new Promise((resolve) => setTimeout(resolve, pause));
  if (document.hidden) continue;
  const began = performance.now();
  document.getElementById('offline').hidden = await refresh(region).then(() => true, () => false);
  pause = Math.min(30_000, Math.max(1000, 5 * (performance.now() - began)));
}
