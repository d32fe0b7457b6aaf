// Finds the picture to click, and finds what the click opened by comparing the page before and after.

const DECORATION = /(^|[^a-z])(spinner|loading|loader|preloader|throbber|sprites?|icons?|blank|spacer|pixel|transparent|placeholder|close|prev|next|arrows?|controls?|overlay)([^a-z][^/]*)?\.(gif|png|svg)$/i;
const SMALLEST_VIEW = 100;

/** A key under which differently escaped forms of one URL are equal. */
const keyOf = url => unescape(url.split('#')[0]);
const isDecoration = url => DECORATION.test(url.split('?')[0]);

/** Every address by which an element may have been reported. */
function addressesOf(element) {
  const displayed = pictureOf(element);
  const attributes = [...element.attributes].filter(({name}) => /^(src|srcset|data-)|src$/.test(name));
  if (!displayed && element.localName !== 'img' && !attributes.some(({name}) => /^data-(bg|background)/.test(name))) return [];
  const sources = element.parentElement?.localName === 'picture' ? element.parentElement.querySelectorAll('source') : [];
  for (const source of sources) attributes.push(...source.attributes);
  const named = attributes.filter(({value}) => value.length < 4096).flatMap(({name, value}) =>
    name.endsWith('srcset') ? srcsetOf(value, element).map(({url}) => url) : [absolute(value, element)]);
  return [displayed, element.src ?? '', ...named].filter(Boolean).map(keyOf);
}

const picturesSeen = new Set();
const MOST_SEEN = 100_000;

/** The picture that is being clicked, and the page as it was just before. */
let chosen = null;
let before = null;

/** Chooses the first of `urls` that the page holds. */
amble.choose = urls => {
  const holders = new Map();
  const rank = element => (isVisible(element) ? 2 : 0) + (before && isPeer(element) ? 1 : 0);
  for (const element of elementsOf()) {
    for (const key of addressesOf(element)) {
      if (!holders.has(key) || rank(element) > rank(holders.get(key))) holders.set(key, element);
    }
    const url = element.localName === 'img' ? element.src : element.style?.backgroundImage;
    if (url && picturesSeen.size < MOST_SEEN) picturesSeen.add(url.slice(0, 500));
  }
  changesSeen = changes;
  const index = urls.findIndex(url => holders.has(keyOf(url)));
  chosen = index < 0 ? null : holders.get(keyOf(urls[index]));
  return {index, picturesSeen: picturesSeen.size};
};

/** The path of tag names to the root, which is equal for all thumbnails of one gallery. */
const shapeOf = element => selfAndAncestors(element).map(({localName}) => localName).join();
const isPeer = element => shapeOf(element) === before.shape && areaOf(boxOf(element)) < before.area * 3;

/** The controls that a press on the picture would reach: those around it, and those that cover it. */
amble.controlsOfPicture = () => {
  if (!chosen) return [];
  const area = areaOf(boxOf(chosen));
  const frame = selfAndAncestors(chosen).findLast(element => areaOf(boxOf(element)) <= area * 4) ?? chosen;
  const covers = elementsOf(frame).filter(element => areaOf(boxOf(element)) >= area * 0.8);
  return describeControls([...new Set([...selfAndAncestors(chosen), ...covers])]);
};

/** Brings the picture into view, and gives where to hover. */
amble.approach = async () => {
  if (!chosen) return null;
  const whole = areaOf(inView(chosen)) >= areaOf(boxOf(chosen)) * 0.9;
  if (!whole || !reaches(pointIn(inView(chosen)))) {
    chosen.scrollIntoView({block: 'center', inline: 'center', behavior: 'instant'});
    await amble.frames();
  }
  return pointIn(inView(chosen));
};

/** Whether a click here would reach the picture: itself, its wrapper, or an overlay or link that covers it. */
function reaches(point) {
  const line = selfAndAncestors(elementAt(point));
  const own = selfAndAncestors(chosen);
  const meeting = line.findIndex(element => own.includes(element));
  if (meeting < 0) return false;
  const area = areaOf(boxOf(chosen));
  const onPicture = line[meeting] === chosen;
  if (!onPicture && areaOf(boxOf(line[meeting])) > area * 4) return false;
  const isControl = element => element.matches(CONTROL) || listensToClicks(element);
  return line.slice(0, meeting).filter(isControl).every(control => areaOf(boxOf(control)) >= area * 0.8);
}

function displayedPictures() {
  const pictures = new Map();
  for (const element of elementsOf()) {
    const url = areaOf(inView(element)) > 0 && pictureOf(element);
    if (url && isVisible(element)) pictures.set(element, url);
  }
  return pictures;
}

/** What lies over the middle of the page and takes the user's clicks. */
function overlay() {
  const covers = element => element.matches('dialog[open], :popover-open, [aria-modal=true]')
    || /fixed|absolute/.test(styleOf(element).position) && areaOf(inView(element)) > innerWidth * innerHeight / 5;
  const holders = chosen?.isConnected ? selfAndAncestors(chosen) : [];
  return selfAndAncestors(elementAt({x: innerWidth / 2, y: innerHeight / 2}))
    .findLast(element => !holders.includes(element) && covers(element)) ?? null;
}

/** Records the page's state and returns where to click, or null if no click can reach the picture. */
amble.aim = () => {
  if (!chosen) return null;
  forbidSubmitting();
  asks(chosen.ownerDocument.defaultView ?? window, 'pressing');
  before = {
    pictures: displayedPictures(),
    overlay: overlay(),
    address: location.href,
    shape: shapeOf(chosen),
    area: areaOf(boxOf(chosen)),
    thumbnail: pictureOf(chosen),
  };
  changesSeen = changes;
  const view = inView(chosen);
  const places = [[0.5, 0.5], [0.5, 0.25], [0.25, 0.5], [0.75, 0.5], [0.5, 0.75]];
  return areaOf(view) > 0 ? places.map(place => pointIn(view, ...place)).find(reaches) ?? null : null;
};

/** For a picture under a consent banner, or under an overlay that would not close. */
amble.clickThrough = () => {
  if (!chosen) return;
  const {x, y} = pointIn(boxOf(chosen));
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    const init = {bubbles: true, cancelable: true, composed: true, view: window, clientX: x, clientY: y, detail: 1};
    chosen.dispatchEvent(new PointerEvent(type, init));
  }
};

/** The picture that the click opened: new, in front, large and central. */
function openedPicture() {
  const front = overlay();
  const shownBefore = new Set(before.pictures.values());
  const scored = [...displayedPictures()].flatMap(([element, url]) => {
    const view = inView(element);
    const inFront = selfAndAncestors(element).includes(front);
    if (shownBefore.has(url) || url === before.thumbnail || Math.max(view.width, view.height) < SMALLEST_VIEW) return [];
    if (isDecoration(url) || areaOf(view) < areaOf(boxOf(element)) / 4 && areaOf(view) < innerWidth * innerHeight / 4) return [];
    if (element !== chosen && isPeer(element) && !(inFront && front !== before.overlay)) return [];
    const {x, y} = pointIn(view);
    const offCentre = Math.hypot(x / innerWidth - 0.5, y / innerHeight - 0.5);
    return [{element, score: areaOf(view) * (1 - offCentre) * (inFront ? 100 : 1)}];
  });
  // Of two at one place the later is on top, as a full picture is on its preview.
  return scored.reduce((best, next) => !best || next.score >= best.score ? next : best, null)?.element;
}

function describe(element) {
  const url = pictureOf(element);
  const sets = element.parentElement?.localName === 'picture' ? [...element.parentElement.children] : [element];
  const versions = sets.flatMap(holder => srcsetOf(holder.srcset ?? '', holder)).map(({url, size}) =>
    ({url, rank: parseFloat(size) || 1, width: size.endsWith('w') ? parseInt(size) || 0 : 0}));
  const own = versions.find(version => version.url === url)?.rank ?? 0;
  const link = element.closest('a[href]')?.href ?? '';
  return {
    url,
    versions: versions.filter(({rank}) => rank > own).sort((a, b) => b.rank - a.rank).slice(0, 4),
    link: /\.(jpe?g|png|gif|webp|avif)([?#]|$)/i.test(link) ? link : null,
  };
}

const leftPage = () => location.href.split('#')[0] !== before.address.split('#')[0];

/** The click's result so far. `requested` are the images that the page has asked for since. */
amble.clickResult = async requested => {
  await amble.frames();
  if (!before) return {};
  changesSeen = changes;
  const element = openedPicture();
  const thumbnails = new Set(elementsOf().filter(other => other.localName === 'img' && isPeer(other)).flatMap(addressesOf));
  const moving = animation => animation.playState === 'running' && animation.effect.getTiming().iterations < Infinity;
  return {
    displayed: element && describe(element),
    settled: !!element && element.complete !== false && !busyWithin(0) && !document.getAnimations().some(moving),
    requested: requested.find(url => !thumbnails.has(keyOf(url)) && !isDecoration(url)),
    route: leftPage() ? location.href : null,
  };
};

/** Whether the click has put something between the user and the gallery. */
amble.obscured = () => !!before && (![null, before.overlay].includes(overlay()) || leftPage() && !chosen.checkVisibility());

/** Waits up to `most` for the overlay to close, as long as the page is busy. */
amble.clears = async most => {
  const until = now() + most;
  do {
    await amble.frames();
    if (!amble.obscured()) return true;
  } while (now() < until && busyWithin(until - now()));
  return false;
};

/** A place on the overlay where there is nothing to press. */
amble.backdrop = () => {
  const front = overlay();
  const places = [[0.02, 0.98], [0.02, 0.25], [0.98, 0.75], [0.02, 0.02]];
  return places.map(([across, down]) => ({x: innerWidth * across, y: innerHeight * down})).find(point => {
    const line = selfAndAncestors(elementAt(point));
    const bare = line.length > 0 && (line[0] === front || areaOf(inView(line[0])) > innerWidth * innerHeight / 2);
    return bare && !line.some(element => element.matches(CONTROL)) && !selfAndAncestors(chosen).includes(line[0]);
  }) ?? null;
};

/** Goes back only if the click added a history entry, so the page itself is never left. */
amble.goBack = async () => {
  if (location.href === before.address || !navigation.canGoBack) return;
  if (!navigation.entries()[navigation.currentEntry.index - 1].sameDocument) return;
  await navigation.back().committed.catch(() => {});
};
