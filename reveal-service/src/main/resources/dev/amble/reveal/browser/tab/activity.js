// Runs in the page's JavaScript world, and reports its timers and requests to Amble's isolated world. The two share
// only the DOM, so a query is an event, and cancelling it means yes.

// Taken before the page's scripts can replace them.
const {Event, Map, Promise} = window;
const now = performance.now.bind(performance);

/** When each of the page's timers is next due. */
const timers = new Map();

for (const name of ['setTimeout', 'setInterval']) {
  wrap(window, name, (start, self, [work, delay, ...args]) => {
    if (typeof work !== 'function') return start(work, delay, ...args);
    const schedule = () => timers.set(id, now() + (Number(delay) || 0));
    const id = start(function (...given) {
      if (name === 'setInterval') schedule();
      else timers.delete(id);
      return work.apply(this, given);
    }, delay, ...args);
    schedule();
    return id;
  });
}
for (const name of ['clearTimeout', 'clearInterval']) {
  wrap(window, name, (clear, self, [id]) => {
    timers.delete(id);
    clear(id);
  });
}

/** Requests and bodies that are on their way between the page and the browser's network side. */
let underWay = 0;

function track(promise) {
  underWay++;
  promise.then(() => underWay--, () => underWay--);
  return promise;
}

// A keepalive request is treated as a beacon.
wrap(window, 'fetch', (fetch, self, args) =>
  args[1]?.keepalive ? Promise.resolve(new Response(null, {status: 204})) : track(fetch(...args)));
for (const name of ['json', 'text', 'blob', 'arrayBuffer']) {
  wrap(Response.prototype, name, (read, response) => track(read.call(response)));
}
wrap(XMLHttpRequest.prototype, 'send', (send, request, args) => {
  send.apply(request, args);
  if (request.readyState === request.DONE) return;
  track(new Promise(done => request.addEventListener('loadend', done, {once: true})));
});

/** A worker's progress cannot be observed, so a page with one always counts as busy. */
let hasWorker = false;

window.Worker = new Proxy(Worker, {
  construct(...args) {
    hasWorker = true;
    return Reflect.construct(...args);
  },
});

addEventListener('amble:busy', question => {
  let busy = underWay > 0 || (hasWorker && question.detail > 0);
  timers.forEach(due => { busy ||= question.detail > 0 && due < now() + question.detail; });
  if (busy) question.preventDefault();
});

const CLICKS = new Set(['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const yes = question => question.preventDefault();

wrap(EventTarget.prototype, 'addEventListener', (listen, target, args) => {
  if (target && CLICKS.has(args[0])) Reflect.apply(listen, target, ['amble:clickable', yes]);
  return Reflect.apply(listen, target ?? window, args);
});

const onclick = Object.getOwnPropertyDescriptor(HTMLElement.prototype, 'onclick');
wrap(onclick, 'set', (set, element, [handler]) => {
  if (handler) element.addEventListener('amble:clickable', yes);
  set.call(element, handler);
});
Object.defineProperty(HTMLElement.prototype, 'onclick', onclick);

// A closed shadow root would hide its pictures.
wrap(Element.prototype, 'attachShadow', (attach, host, [options]) => {
  dispatchEvent(new Event('amble:changed'));
  return attach.call(host, {...options, mode: 'open'});
});
