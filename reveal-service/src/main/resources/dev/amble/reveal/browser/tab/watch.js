// Watches the page's activity, so that Amble can wait until it is idle and not for a fixed time.

const styleOf = element => getComputedStyle(element);
const now = () => performance.now();
const pause = millis => new Promise(done => setTimeout(done, millis));

/** A page that is silent for this many milliseconds, with nothing under way, has finished. */
const QUIET = 200;

/** Counts the changes to the document that could concern a picture. */
let changes = 0;

/** By parent, the rows that a feed removed before they were read. */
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

const observed = new WeakSet();

function observe(root) {
  if (!observed.has(root)) observer.observe(root, {subtree: true, childList: true, attributes: true});
  observed.add(root);
  return root;
}

observe(document);
addEventListener('amble:changed', () => changes++);

// A frame or style sheet that arrives changes the page without touching this document.
document.addEventListener('load', event => event.target.matches?.('iframe, frame, link') && changes++, true);

/** Resolves once the page has had its scroll events and observers' callbacks. A hidden tab paints no frames. */
amble.frames = async () => {
  await Promise.race([new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))), pause(250)]);
};

let parsed = false;
addEventListener('DOMContentLoaded', () => { parsed = true; });

amble.loaded = async () => {
  await amble.frames();
  return parsed || document.readyState === 'complete';
};

/** This window and those of the frames that it may look into. */
const windows = () => [window, ...[...document.querySelectorAll('iframe, frame')]
  .flatMap(frame => frame.contentDocument?.defaultView ?? [])];

/** Asks the page's world, where activity.js answers. */
const asks = (target, question, detail) =>
  !target.dispatchEvent(new CustomEvent('amble:' + question, {detail, cancelable: true}));

/** Whether a request is in flight, or a timer or other pending work may run within `wait`. */
const busyWithin = wait => document.readyState !== 'complete' || windows().some(view => asks(view, 'busy', wait));

const listensToClicks = element => element.hasAttribute('onclick') || asks(element, 'clickable');

/** To be called before anything is pressed. */
const forbidSubmitting = () => windows().forEach(view => asks(view, 'pressing'));

/** A request that the page has made takes a moment to reach Amble, and so does an answer to reach the page. */
amble.settle = async most => {
  const until = now() + most;
  do await amble.frames(); while (now() < until && windows().some(view => asks(view, 'busy', 0)));
};

/** The count of changes when Amble last looked. */
let changesSeen = -1;

/** Waits up to `most` for a change since the last look or wait, but not for a page that has finished. */
amble.awaitChange = async most => {
  const until = now() + most;
  const since = changesSeen;
  for (let quietFrom = now(); changes === since && now() < until && now() < quietFrom + QUIET; ) {
    await amble.frames();
    if (busyWithin(until - now())) quietFrom = now();
  }
  changesSeen = changes;
  return changes !== since;
};
