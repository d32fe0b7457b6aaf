// Serialises the live DOM as HTML, so that the same readers serve rendered and fetched pages.

const VOID = new Set('area base br col embed hr img input link meta param source track wbr'.split(' '));
const VERBATIM = new Set('script style noscript template textarea xmp noembed noframes iframe'.split(' '));
const FRAME_SHELL = new Set(['html', 'body', 'frameset']);
const BLURRED = /\/blur(s|red)?\//;
const LONGEST_PAGE = 16e6;
const HOLDS_URL = /^(src|href|poster|action)$|^data-.*(src|url|href|original|image|full|large|zoom)/;

const escaped = text => text.replace(/[&<>"]/g, c => ({'&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;'}[c]));

/** What only the browser knows of an element: a background from a style sheet, and that it answers clicks. */
function computedStyleOf(element) {
  const style = styleOf(element);
  const background = backgroundOf(element, style);
  if (!background && element.localName !== 'img') return '';
  const handled = selfAndAncestors(element).slice(0, 3)
    .some(near => !FRAME_SHELL.has(near.localName) && listensToClicks(near));
  // Every link has the pointer, with or without a script behind it.
  const invites = style.cursor === 'zoom-in' || style.cursor === 'pointer' && !element.closest('a[href]');
  let declarations = handled || invites ? ';cursor:pointer' : '';
  // A background that is neither scaled to its box nor in a photo format is a texture or sprite.
  const isPicture = /cover|contain|100%/.test(style.backgroundSize) || !/\.(png|gif|svg)([?#]|$)/i.test(background);
  if (background && isPicture && !element.style.backgroundImage.includes('url(')) {
    // The size tells a photograph from an icon.
    const {width, height} = element.getBoundingClientRect();
    const size = width && height ? `;width:${Math.round(width)}px;height:${Math.round(height)}px` : '';
    declarations += `;background-image:url("${background}")${size}`;
  }
  return declarations;
}

/** A background that only sets off the picture in front of it, often a blurred copy of that. */
function isBackdrop(element) {
  const style = styleOf(element);
  const url = element.style.backgroundImage + backgroundOf(element, style);
  if (!url.includes('url(') && !url.startsWith('http') || element.localName === 'img') return false;
  if (BLURRED.test(url)) return true;
  const share = shown => areaOf(inView(shown)) / (innerWidth * innerHeight);
  return share(element) > 0.75
    && (style.filter.includes('blur') || [...document.images].some(image => isVisible(image) && share(image) > 0.15));
}

function attributesOf(element, forPictures) {
  const values = new Map([...element.attributes].map(({name, value}) => [name, value]));
  if (element.ownerDocument !== document) {
    // The frame's own base is lost when it is written into its parent.
    for (const [name, value] of values) {
      if (name.endsWith('srcset')) {
        values.set(name, srcsetOf(value, element).map(({url, size}) => `${url} ${size}`).join(', '));
      } else if (HOLDS_URL.test(name) && /^[^#{[\s]/.test(value) && (!name.startsWith('data-') || /[./]/.test(value))) {
        values.set(name, absolute(value, element) || value);
      }
    }
  }
  if (document.characterSet !== 'UTF-8') {
    // A query is escaped in the page's encoding, which the copy no longer has.
    for (const name of ['src', 'href']) {
      if (/\?.*[^\0-\x7f]/.test(values.get(name)) && typeof element[name] === 'string') values.set(name, element[name]);
    }
  }
  const styled = forPictures && element.style;
  const backdrop = styled && isBackdrop(element);
  if (backdrop) values.delete('style');
  const computed = styled && !backdrop ? computedStyleOf(element) : '';
  if (computed) values.set('style', ((values.get('style') ?? '') + computed).replace(/^;/, ''));
  return [...values].map(([name, value]) => ` ${name}="${escaped(value)}"`).join('');
}

function serialise(forPictures) {
  const parts = [document.doctype ? '<!doctype html>' : ''];
  let length = 0;
  const put = text => { length += parts[parts.push(text) - 1].length; };
  const write = node => {
    if (length > LONGEST_PAGE) throw new RangeError('it is too large');
    if (node.nodeType === Node.TEXT_NODE) put(escaped(node.data));
    if (node.nodeType !== Node.ELEMENT_NODE) return;
    const framed = node.ownerDocument !== document;
    const content = contentOf(node);
    if (node.matches('meta[charset], meta[http-equiv="content-type" i]') || framed && node.matches('head')) return;
    read.add(node);
    if (forPictures && node.localName === 'img' && BLURRED.test(node.src) && !BLURRED.test(location.href)) return;
    if (content) {
      write(content);
      return;
    }
    const shell = framed ? FRAME_SHELL.has(node.localName) : node.localName === 'frameset' && node.parentNode;
    const name = shell ? 'div' : node.localName;
    put(`<${name}${attributesOf(node, forPictures)}>`);
    if (name === 'head') put('<meta charset="utf-8">');
    if (VOID.has(name)) return;
    if (VERBATIM.has(name)) {
      put(node.innerHTML);
    } else {
      if (forPictures) dropped.get(node)?.filter(row => !row.isConnected && !read.has(row)).forEach(write);
      childrenOf(node).forEach(write);
    }
    put(`</${name}>`);
  };
  if (document.documentElement) write(document.documentElement);
  return {url: location.href, html: parts.join('').toWellFormed()};
}

amble.snapshot = () => serialise(false);

let changesRead = -1;

/** The page with all that concerns its pictures; or null, if it is as it was and is not asked for `anyway`. */
amble.pictures = anyway => {
  if (changes === changesRead && !anyway) return null;
  changesRead = changesSeen = changes;
  const page = serialise(true);
  dropped = new Map();
  droppedCount = 0;
  return page;
};
