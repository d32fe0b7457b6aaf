// Finds and presses a list's rows that call a script with a number, such as `onclick="view(1027)"`.

const CALL_WITH_NUMBER = /^\s*(javascript:)?\s*(return\s+)?[\w$.]+\s*\([^()]*\d[^()]*\)/;

const callsMade = new Set();
let row = null;

const callOf = element => element.getAttribute('onclick') ?? element.getAttribute('href') ?? '';

/** Chooses the next row. A pager is left to `findsMore`, since pressing it may replace the rows. */
amble.findsRow = () => {
  row = elementsOf().find(element => CALL_WITH_NUMBER.test(callOf(element)) && !callsMade.has(callOf(element))
    && /\p{L}{2}/u.test(element.textContent) && isVisible(element) && !element.closest('header, nav, footer')
    && !element.matches('button, input') && moreRank(element) === 0) ?? null;
  if (row) callsMade.add(callOf(row));
  return row !== null;
};

amble.controlsOfRow = () => row ? describeControls(selfAndAncestors(row)) : [];

amble.pressRow = () => {
  forbidSubmitting();
  row?.click();
};
