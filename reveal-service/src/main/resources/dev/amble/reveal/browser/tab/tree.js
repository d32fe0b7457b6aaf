// The page as its user sees it: one tree, through shadow roots and same-origin frames.

const isFrame = element => element.localName === 'iframe' || element.localName === 'frame';

/** The nodes that are shown in an element's place. */
function childrenOf(element) {
  if (element.shadowRoot) return observe(element.shadowRoot).childNodes;
  const assigned = element.localName === 'slot' ? element.assignedNodes() : [];
  return assigned.length ? assigned : element.childNodes;
}

/** The root element of a frame that this page may look into. */
function contentOf(element) {
  const inner = isFrame(element) && !element.hidden ? element.contentDocument : null;
  return inner?.body?.firstChild || inner?.body?.localName === 'frameset' ? observe(inner).documentElement : null;
}

function parentOf(element) {
  return element.assignedSlot ?? element.parentElement ?? element.parentNode?.host
    ?? (element.ownerDocument === document ? null : element.ownerDocument.defaultView?.frameElement ?? null);
}

/** An element and its ancestors, nearest first. */
function selfAndAncestors(element) {
  const line = [];
  for (let at = element; at; at = parentOf(at)) line.push(at);
  return line;
}

function elementsOf(root = document.documentElement, found = []) {
  if (!root) return found;
  found.push(root);
  for (const child of isFrame(root) ? [contentOf(root)] : childrenOf(root)) {
    if (child?.nodeType === Node.ELEMENT_NODE) elementsOf(child, found);
  }
  return found;
}

/** In the top viewport. */
function boxOf(element) {
  const {left, top, width, height} = element.getBoundingClientRect();
  const frame = element.ownerDocument === document ? null : element.ownerDocument.defaultView?.frameElement;
  const origin = frame ? boxOf(frame) : {left: 0, top: 0};
  return {left: left + origin.left + (frame?.clientLeft ?? 0), top: top + origin.top + (frame?.clientTop ?? 0), width, height};
}

/** The part of an element's box that lies in the viewport. */
function inView(element) {
  const box = boxOf(element);
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const width = Math.max(0, Math.min(box.left + box.width, innerWidth) - left);
  const height = Math.max(0, Math.min(box.top + box.height, innerHeight) - top);
  return {left, top, width, height};
}

const areaOf = box => box.width * box.height;
const pointIn = (box, across = 0.5, down = 0.5) => ({x: box.left + box.width * across, y: box.top + box.height * down});
const isVisible = element => element.checkVisibility({opacityProperty: true, visibilityProperty: true});

/** What a press at this point of the top viewport would land on. */
function elementAt({x, y}) {
  let hit = document.elementFromPoint(x, y);
  while (hit) {
    const frame = isFrame(hit) && hit.contentDocument;
    const root = frame || hit.shadowRoot;
    const origin = frame ? hit : hit.ownerDocument !== document && hit.ownerDocument.defaultView.frameElement;
    const {left, top} = origin ? boxOf(origin) : {left: 0, top: 0};
    const inner = root?.elementFromPoint(x - left, y - top);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

function absolute(url, element) {
  try {
    return new URL(url, element.baseURI).href;
  } catch {
    return '';
  }
}

function backgroundOf(element, style = styleOf(element)) {
  return /url\("(https?:[^"]*)"\)/.exec(style.backgroundImage)?.[1] ?? '';
}

/** The address of the picture that an element displays, if it does. */
function pictureOf(element) {
  const url = element.localName === 'img' ? (element.complete && element.currentSrc) || element.src
    : element.localName === 'image' ? absolute(element.href.baseVal, element) : '';
  return /^https?:/.test(url) ? url : backgroundOf(element);
}

/** HTML, "parse a srcset attribute": a URL may hold commas, but not end in one. */
function srcsetOf(text, element) {
  return [...text.matchAll(/[\s,]*(\S*[^\s,])(?:,+(?=\s|$)|\s+([^,]*),?|$)/g)].map(([, url, size = '']) =>
    ({url: absolute(url, element), size: size.trim()}));
}

const CONTROL = 'a[href], button, input, select, textarea, label, summary, [role=button]';
const BY_CONVENTION = '[onclick], [data-method], [data-turbo-method], [data-confirm], [hx-post], [hx-put], [hx-patch], [hx-delete]';
const LONGEST_CONTROL = 200;

/** Describes controls for the action-link check. A photo's description and nested controls are not part of the label. */
function describeControls(elements) {
  const inert = document.implementation.createHTMLDocument();
  return elements.filter(element => element.matches(`${CONTROL}, ${BY_CONVENTION}`)).map(element => {
    const leads = element.matches('a[href]:not([href^="#"], [href^="javascript:"], [href=""])');
    const copy = inert.importNode(element, element.textContent.trim().length < LONGEST_CONTROL);
    if (!leads) copy.removeAttribute('href');
    copy.querySelectorAll(`${CONTROL}, ${BY_CONVENTION}`).forEach(inner => inner.remove());
    [copy, ...copy.querySelectorAll('img')].forEach(picture => picture.removeAttribute('alt'));
    return {url: leads ? absolute(element.getAttribute('href'), element) : location.href, html: copy.outerHTML};
  });
}
