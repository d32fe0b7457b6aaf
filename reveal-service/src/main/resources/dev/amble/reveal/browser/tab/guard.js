// Disables features that a page may not use. The dead proxy blocks the network anyway; this lets pages use their fallbacks.

/** Replaces a method by `around(original, self, args)`, keeping its name, length and other properties. */
function wrap(owner, name, around) {
  owner[name] = new Proxy(owner[name], {apply: around});
}

delete Navigator.prototype.serviceWorker;
for (const name of ['SharedWorker', 'RTCPeerConnection', 'webkitRTCPeerConnection', 'WebTransport']) delete window[name];

// No window opens, but the browser reports where it would have led. A script that asks for a blank one to write in
// gets a hidden frame.
wrap(window, 'open', (open, self, [url]) => {
  if (url && url !== 'about:blank') {
    Reflect.apply(open, window, [url]);
  }
  const frame = document.createElement('iframe');
  frame.hidden = true;
  document.documentElement.append(frame);
  return frame.contentWindow;
});

/** From the first press on, no form is submitted, and each link leads to this tab, where the navigation is blocked. */
let pressing = false;
addEventListener('amble:pressing', () => { pressing = true; });

for (const name of ['submit', 'requestSubmit']) {
  wrap(HTMLFormElement.prototype, name, (submit, form, args) => pressing || Reflect.apply(submit, form, args));
}

addEventListener('submit', event => {
  if (!pressing) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

addEventListener('click', event => {
  const link = pressing && event.composedPath().find(node => node.localName === 'a');
  if (link) ['target', 'download'].forEach(name => link.removeAttribute(name));
}, true);
