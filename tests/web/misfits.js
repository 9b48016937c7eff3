// What does not fit on the present screen, or on the sheet that lies over it, as sentences.
() => {
  /** A player expects to scroll these and the page. Whatever else scrolls cuts its contents off. */
  const SCROLLS = ".sheet > .contents, .seats";
  /** These may end in "…", since the whole is to be read elsewhere. */
  const SHORTENED = ".name, .story li, .listed small";
  /** These lie on each other by design. */
  const STACKED = ".card, .cup, .still-life, .avatar";
  const CONTROLS = "a, button, input, select, summary";
  const SLACK_PX = 1.5;
  const WORD_GAP_PX = 3;

  const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const found = new Set();
  const style = getComputedStyle;
  const ancestry = (piece) => (piece ? [piece, ...ancestry(piece.parentElement)] : []);
  const quote = (text) => `"${text.trim().slice(0, 40)}"`;
  const nameOf = (piece) =>
    `${[piece.localName, ...piece.classList].join(".")} ${quote(piece.ariaLabel ?? piece.textContent)}`;
  const isDrawn = (piece) =>
    piece.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !ancestry(piece).some((each) => style(each).clipPath === "inset(50%)");

  /** The box of each line, less the air that a font has above and below its letters. */
  function linesOf(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  function isCutOff(piece, box) {
    const spills = (start, end, from, to) => start < from - SLACK_PX || end > to + SLACK_PX;
    for (const frame of ancestry(piece)) {
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      const { overflowX, overflowY, position } = style(frame);
      if (overflowX !== "visible" && spills(box.left, box.right, left, right)) return true;
      if (frame.matches(SCROLLS)) return false;
      if (overflowY !== "visible" && spills(box.top, box.bottom, top, bottom)) return true;
      if (position === "fixed") return spills(box.top, box.bottom, 0, innerHeight);
    }
    // A game in play must be seen whole.
    return (
      Boolean(piece.closest(".play")) &&
      spills(box.top, box.bottom, -scrollY, innerHeight - scrollY)
    );
  }

  const pieces = [...root.querySelectorAll("*")];
  const takesTaps = new Set(pieces.filter((piece) => style(piece).pointerEvents !== "none"));
  const textsIn = (piece) =>
    [...piece.childNodes].filter((n) => n instanceof Text && n.data.trim());
  const isPainted = (piece) =>
    style(piece).backgroundColor !== "rgba(0, 0, 0, 0)" || style(piece).backgroundImage !== "none";

  /** What lies over the middle or either end of a box. */
  function coverOf(piece, { x, y, width, height }, hides) {
    for (const share of [0.5, 0.2, 0.8]) {
      const stack = document.elementsFromPoint(x + width * share, y + height / 2);
      const over = stack.slice(0, Math.max(0, stack.indexOf(piece)));
      const cover = over.find(
        (other) =>
          root.contains(other) && !piece.contains(other) && !other.contains(piece) && hides(other),
      );
      if (cover) return cover;
    }
  }

  function bringIntoView(piece) {
    const scroller = piece.closest(SCROLLS);
    const { top, height } = piece.getBoundingClientRect();
    const frame = scroller?.getBoundingClientRect() ?? { top: 0, height: innerHeight };
    (scroller ?? window).scrollBy(0, top + height / 2 - frame.top - frame.height / 2);
  }

  function checkControl(control) {
    bringIntoView(control);
    const box = control.getBoundingClientRect();
    if (isCutOff(control.parentElement, box)) found.add(`${nameOf(control)} is cut off`);
    const hides = (other) => !other.closest(STACKED) && (takesTaps.has(other) || isPainted(other));
    const cover = coverOf(control, box, hides);
    if (cover) found.add(`${nameOf(control)} is covered by ${nameOf(cover)}`);
  }

  function checkText(text) {
    const piece = text.parentElement;
    bringIntoView(piece);
    const frame = piece.closest(SHORTENED);
    for (const line of frame ? [frame.getBoundingClientRect()] : linesOf(text)) {
      if (isCutOff(frame?.parentElement ?? piece, line))
        found.add(`${quote(text.data)} is cut off`);
      const cover = !piece.closest(STACKED) && coverOf(piece, line, isPainted);
      if (cover) found.add(`${quote(text.data)} is covered by ${nameOf(cover)}`);
      const { left, right } =
        piece.closest(".button, .tabs a, .choice")?.getBoundingClientRect() ?? line;
      if (line.left < left - SLACK_PX || line.right > right + SLACK_PX)
        found.add(`${quote(text.data)} spills out of its button`);
    }
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const tops = linesOf(text, index, index + word.length).map(({ top }) => Math.round(top));
      if (new Set(tops).size > 1) found.add(`${quote(word)} is broken in the middle`);
    }
  }

  /** Texts in boxes of their own, which touch or overlap. */
  function checkGaps(texts) {
    const blockOf = (piece) => ancestry(piece).find((each) => style(each).display !== "inline");
    const lines = texts
      .filter(({ parentElement: piece }) => !piece.closest(`${STACKED}, ${SHORTENED}, .floating`))
      .flatMap((text) => {
        const [block, layer] = [blockOf(text.parentElement), text.parentElement.closest(SCROLLS)];
        const whole = linesOf(text).filter((box) => !isCutOff(text.parentElement, box));
        return whole.map((box) => ({ text, box, block, layer }));
      });
    lines.forEach((one, index) => {
      for (const other of lines.slice(index + 1)) {
        if (one.layer !== other.layer || one.block.contains(other.block)) continue;
        const [a, b] = [one.box, other.box];
        const gap = Math.max(a.left - b.right, b.left - a.right);
        if (
          gap < WORD_GAP_PX &&
          a.top < b.bottom &&
          b.top < a.bottom &&
          !other.block.contains(one.block)
        )
          found.add(`${quote(one.text.data)} runs into ${quote(other.text.data)}`);
      }
    });
  }

  const scrolled = [document.scrollingElement, ...root.querySelectorAll(SCROLLS)];
  const places = scrolled.map(({ scrollTop }) => scrollTop);
  // What lets taps through can still hide things, and only what takes them is found at a point.
  const solid = new CSSStyleSheet();
  solid.replaceSync("#app * { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);

  const drawn = pieces.filter(isDrawn);
  const texts = drawn.flatMap(textsIn);
  checkGaps(texts);
  drawn.filter((piece) => piece.matches(CONTROLS)).forEach(checkControl);
  texts.forEach(checkText);

  document.adoptedStyleSheets.pop();
  scrolled.forEach((each, index) => (each.scrollTop = places[index]));
  return [...found];
}
