// What the page is doing, so that Amble can wait for that and not for a fixed time.

// Taken before the page's scripts can replace them.
const {Promise, URL, Map, Set, MutationObserver} = window;
const [later, onFrame, styleOf] =
  [setTimeout, requestAnimationFrame, getComputedStyle].map(method => method.bind(window));
const now = performance.now.bind(performance);
const pause = millis => new Promise(done => later(done, millis));

/** A page that is silent for this many milliseconds, with nothing under way, has finished. */
const QUIET = 200;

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

const CLICKS = new Set(['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const listensToClicks = new WeakSet();

wrap(EventTarget.prototype, 'addEventListener', (listen, target, args) => {
  if (target && CLICKS.has(args[0])) listensToClicks.add(target);
  return Reflect.apply(listen, target ?? window, args);
});

/** Closed shadow roots too. */
const shadows = new WeakMap();

wrap(Element.prototype, 'attachShadow', (attach, host, args) => {
  const root = attach.apply(host, args);
  shadows.set(host, root);
  observe(root);
  return root;
});

/** Counts the changes to the document that could concern a picture. */
let changes = 0;

/** By parent, the rows that a feed has taken out again before they were read. */
let dropped = new Map();
const MOST_DROPPED = 5000;
let droppedCount = 0;
const read = new WeakSet();

const observer = new MutationObserver(records => {
  const isElement = node => node.nodeType === Node.ELEMENT_NODE;
  for (const {type, target, addedNodes, removedNodes} of records) {
    const removed = [...removedNodes].filter(isElement);
    if (type === 'attributes' || removed.length || [...addedNodes].some(isElement)) changes++;
    for (const row of removed) {
      if (read.has(row) || droppedCount++ >= MOST_DROPPED) continue;
      if (!dropped.has(target)) dropped.set(target, []);
      dropped.get(target).push(row);
    }
  }
});

function observe(root) {
  observer.observe(root, {subtree: true, childList: true, attributes: true});
}

observe(document);

// A frame or style sheet that arrives changes the page without touching this document.
document.addEventListener('load', event => event.target.matches?.('iframe, frame, link') && changes++, true);

/** Resolves once the page has had its scroll events and observers' callbacks. A hidden tab paints no frames. */
amble.frames = () => Promise.race([new Promise(done => onFrame(() => onFrame(() => done()))), pause(250)]);

let parsed = false;
addEventListener('DOMContentLoaded', () => { parsed = true; });

amble.loaded = async () => {
  await amble.frames();
  return parsed || document.readyState === 'complete';
};

/** Whether something that the page has set going may still act before `time`. */
function busyBefore(time) {
  return underWay > 0 || hasWorker || document.readyState !== 'complete' || [...timers.values()].some(due => due < time);
}

amble.busyBefore = wait => busyBefore(now() + wait);

/** The count of changes when Amble last looked. */
let changesSeen = -1;

/** Waits up to `most` for a change since the last look or wait, but not for a page that has finished. */
amble.stirs = async most => {
  const until = now() + most;
  const since = changesSeen;
  for (let quietFrom = now(); changes === since && now() < until && now() < quietFrom + QUIET; ) {
    await amble.frames();
    if (busyBefore(until) || framesBusy(until - now())) quietFrom = now();
  }
  changesSeen = changes;
  return changes !== since;
};
