// Finds what scrolls the page's pictures, and the button that asks for more of them.

const STEP = 0.9;

const isRoot = element => element === element.ownerDocument.scrollingElement;
const roomBelow = element => element.scrollHeight - element.clientHeight - element.scrollTop;
const roomAside = element => element.scrollWidth - element.clientWidth - Math.abs(element.scrollLeft);
const offsetOf = element => element.scrollTop + Math.abs(element.scrollLeft);

function scrolls(element, axis) {
  const overflows = axis === 'Y' ? element.scrollHeight > element.clientHeight + 1 : element.scrollWidth > element.clientWidth + 1;
  return overflows && (isRoot(element) || /auto|scroll/.test(styleOf(element)['overflow' + axis]));
}

/** The page, and the containers in it that hold pictures or fill much of it, those with the most pictures first. */
function scrollers() {
  const found = new Map();
  const elements = elementsOf();
  for (const element of elements) {
    if (element.clientHeight > 50 && (scrolls(element, 'Y') || scrolls(element, 'X'))) found.set(element, 0);
  }
  for (const element of elements) {
    if (element.localName !== 'img' && !element.style?.backgroundImage) continue;
    const nearest = selfAndAncestors(element).find(ancestor => found.has(ancestor));
    if (nearest) found.set(nearest, found.get(nearest) + 1);
  }
  const large = element => element.clientWidth * element.clientHeight > innerWidth * innerHeight / 4;
  return [...found].filter(([element, pictures]) => pictures > 0 || isRoot(element) || large(element))
    .sort((a, b) => b[1] - a[1]).map(([element]) => element);
}

let scroller = null;
let offsetBefore = 0;
const furthest = new WeakMap();

/** Scrollers that did not move, with the offset at which they stuck. */
const stuck = new WeakMap();

function viewOf(element) {
  const frame = isRoot(element) && element.ownerDocument.defaultView.frameElement;
  if (isRoot(element) && !frame) return {left: 0, top: 0, width: innerWidth, height: innerHeight};
  const shown = frame || element;
  if (inView(shown).height < Math.min(shown.clientHeight, innerHeight) / 2) {
    shown.scrollIntoView({block: 'nearest', behavior: 'instant'});
  }
  return inView(shown);
}

amble.nextStep = () => {
  const down = element => scrolls(element, 'Y') && roomBelow(element) > 1;
  const aside = element => scrolls(element, 'X') && roomAside(element) > 1;
  scroller = scrollers().find(element => (down(element) || aside(element)) && stuck.get(element) !== offsetOf(element));
  if (!scroller) return null;
  offsetBefore = offsetOf(scroller);
  const view = viewOf(scroller);
  const forward = styleOf(scroller).direction === 'rtl' ? -1 : 1;
  // A wheel that overshoots a container goes on to scroll the page around it.
  return down(scroller)
    ? {at: pointIn(view), right: 0, down: Math.min(Math.max(view.height, 100) * STEP, roomBelow(scroller) + 1)}
    : {at: pointIn(view), right: forward * Math.min(Math.max(view.width, 100) * STEP, roomAside(scroller) + 1), down: 0};
};

amble.position = async () => {
  await amble.frames();
  if (!scroller) return {};
  // The wheel acts on another thread, and may take a few frames to show here.
  for (let frames = 0; frames < 3 && offsetOf(scroller) === offsetBefore; frames++) await amble.frames();
  const offset = offsetOf(scroller);
  const further = offset > (furthest.get(scroller) ?? 0);
  if (further) furthest.set(scroller, offset);
  return {moved: offset !== offsetBefore, further, atEnd: roomBelow(scroller) <= 1 && roomAside(scroller) <= 1};
};

amble.scroll = async ({right, down}) => {
  scroller?.scrollBy({left: right, top: down, behavior: 'instant'});
  const position = await amble.position();
  if (scroller && !position.moved) stuck.set(scroller, offsetBefore);
  return position;
};

/** For a feed that missed the last scroll event, or is too short to scroll. Returns where to send a wheel event. */
amble.nudge = async () => {
  const [main = document.scrollingElement] = scrollers();
  if (!main) return null;
  const top = main.scrollTop;
  main.scrollTo({top: top - main.clientHeight / 2, behavior: 'instant'});
  await amble.frames();
  main.scrollTo({top, behavior: 'instant'});
  if (top === 0) (isRoot(main) ? main.ownerDocument : main).dispatchEvent(new Event('scroll', {bubbles: isRoot(main)}));
  return pointIn(viewOf(main));
};

const MORE = new RegExp([
  '^((load|show|view|see|display|get)\\b.{0,12})?\\b(more|older)\\b(?!.*\\b(info|about|detail|option|filter|comment|repl))',
  '더\\s*보기|더\\s*불러|もっと(見る|みる)|さらに(表示|読み込)|(加载|加載|載入|查看|显示)更多',
  '^(mehr|weitere)\\b.*(laden|anzeigen)|(voir|charger|afficher) plus|(ver|cargar|mostrar) más|(ver|carregar) mais',
  '(mostra|carica) altr|meer (laden|tonen)|(показать|загрузить) (ещ|больше)',
].join('|'), 'i');
const MORE_BY_NAME = /(load|show|view)[-_]?more|more[-_]?(btn|button)|btn[-_]?more/i;
const NEXT = /^(next( page)?|다음( 페이지)?|次へ|下一页)\s*[>›»→]?$/i;

const PAGER = 1;

let pressed = new WeakSet();
const shunned = new WeakSet();

/** How likely this is a "load more" button: 0 for not at all. */
function moreRank(element) {
  const control = element.matches('a, button, input[type=button], [role=button]');
  if (!control && !listensToClicks(element)) return 0;
  if (element.disabled || element.matches('[aria-disabled=true], [aria-haspopup]') || !isVisible(element)) return 0;
  if (element.form && element.type !== 'button') return 0;
  const label = (element.textContent.trim() || element.value || element.ariaLabel || '').replace(/\s+/g, ' ');
  if (label.length > 40) return 0;
  // A link to another page is for the frontier, unless it is made to load that page in place.
  const named = MORE_BY_NAME.test(`${element.id} ${element.getAttribute('class')}`);
  const leavesPage = element.matches('a[href]:not([href^="#"], [href^="javascript:"], [href=""])');
  if (named || MORE.test(label.replace(/^[^\p{L}]+/u, ''))) {
    if (element.closest('header, nav:not(main *)') || leavesPage && !named && !listensToClicks(element)) return 0;
    return named ? 3 : 2;
  }
  return !leavesPage && (NEXT.test(label) || followsCurrentPage(element, label)) ? PAGER : 0;
}

/** Whether this is the number after the current one in a row of page numbers. */
function followsCurrentPage(element, label) {
  if (!/^\d{1,4}$/.test(label)) return false;
  const cell = element.previousElementSibling ? element : element.parentElement;
  const before = cell?.previousElementSibling;
  if (before?.textContent.trim() !== String(label - 1)) return false;
  const current = '[aria-current], .active, .current, .on, .selected, :disabled';
  const isControl = before.matches('a, button') || before.querySelector('a, button');
  return !isControl || before.matches(current) || before.querySelector(current) !== null;
}

let moreButton = null;

/** Looks for the likeliest "more" button that has not already failed. Among equals, the last on the page wins. */
amble.findsMore = afresh => {
  if (afresh) pressed = new WeakSet();
  const ranked = elementsOf().filter(element => !pressed.has(element) && !shunned.has(element))
    .map(element => [element, moreRank(element)]);
  [moreButton] = ranked.reduce((best, next) => next[1] >= best[1] ? next : best, [null, 1]);
  return moreButton !== null;
};

amble.controlsOfMore = () => moreButton ? describeControls(selfAndAncestors(moreButton)) : [];

amble.skipMore = () => {
  if (moreButton) shunned.add(moreButton);
};

/** Returns whether it was a pager's button. */
amble.pressMore = () => {
  if (!moreButton) return false;
  const pager = moreRank(moreButton) === PAGER;
  pressed.add(moreButton);
  forbidSubmitting();
  moreButton.click();
  return pager;
};
