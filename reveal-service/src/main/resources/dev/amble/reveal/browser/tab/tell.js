// Tells Amble's own world what only the page's world knows. The two share the DOM and nothing else, so a question is
// an event, and cancelling it says yes.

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

// A request that is meant to outlive its page is a beacon by another name.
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

/** Nobody can tell when a worker has finished, so a page with one gets all the time that is on offer. */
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
