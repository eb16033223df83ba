/* global document, getComputedStyle, innerHeight, innerWidth, NodeFilter, requestAnimationFrame */
/** Measures the page, and describes each fault of its layout. inspection.py evaluates this. */
async ({ isForChildren, mayScroll, overlay }) => {
  const SLACK = 1.5; // Pixels, for rounding.
  const WRIST = 16; // Pixels at the bottom edge that are kept free of a child's controls.
  const LEAST_FONT = 8.9; // Pixels.
  const LEAST_LETTERS = 3; // To a line, on average.
  const LEAST_FIGURE = 0.35; // Of the window's short side.
  const page = document.documentElement;
  const faults = [];

  // Wait two frames for resize observers to run. Then put every animation in its resting state.
  for (const frame of [requestAnimationFrame, requestAnimationFrame]) await new Promise(frame);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime === Infinity) animation.currentTime = 0;
    else animation.finish();
  }

  const lineage = (element) => (element === page ? [] : [element, ...lineage(element.parentElement)]);
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath === "none");
  const nameOf = (element) =>
    `${element.localName}.${element.getAttribute("class") ?? ""} "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 30)}"`;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const layerOf = (element) => overlay && element.closest(overlay);
  const collide = (one, other) => overlap(one.box, other.box) && layerOf(one.element) === layerOf(other.element);
  const holds = (outer, inner) =>
    Math.max(outer.left - inner.left, outer.top - inner.top) <= SLACK &&
    Math.max(inner.right - outer.right, inner.bottom - outer.bottom) <= SLACK;

  /** Names the box that clips an element, or that it spills out of. A positioned element may spill. */
  function escapes(element, box) {
    let isPinned = false;
    for (const outer of lineage(element)) {
      const style = getComputedStyle(outer);
      if (mayScroll && /auto|scroll/.test(style.overflow)) return null;
      const isPainted = style.backgroundColor !== "rgba(0, 0, 0, 0)" && style.display !== "inline";
      const isEdge = style.overflow !== "visible" || (isPainted && !isPinned);
      if (isEdge && !holds(outer.getBoundingClientRect(), box)) return nameOf(outer);
      isPinned ||= /absolute|fixed/.test(style.position);
    }
    const [top, bottom] = mayScroll ? [-Infinity, Infinity] : [0, innerHeight];
    return holds({ left: 0, right: innerWidth, top, bottom }, box) ? null : "the window";
  }

  /** Collect every line of text. A font's box is taller than its letters, so each is trimmed to one em. */
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("select, textarea") || !isSeen(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      const trim = Math.max(0, height - parseFloat(getComputedStyle(element).fontSize)) / 2;
      lines.push({ node, element, box: { left, right, top: top + trim, bottom: bottom - trim } });
    }
  }

  const measure = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter(isSeen)
      .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const controls = measure("a[href], button, input, select, summary");
  const pictures = measure(".art, .page-dots i").filter(
    ({ element }) => !element.closest(".valley") && getComputedStyle(element).position !== "absolute",
  );

  for (const { element, box } of [...lines, ...controls, ...pictures]) {
    const edge = escapes(element, box);
    if (edge) faults.push(`${nameOf(element)} does not fit in ${edge}`);
  }
  lines.forEach((line, index) => {
    const isPinnedOn = getComputedStyle(line.element).position === "absolute";
    for (const other of [...lines.slice(index + 1), ...(isPinnedOn ? [] : pictures)]) {
      if (other.node !== line.node && collide(line, other))
        faults.push(`${nameOf(line.element)} overlaps ${nameOf(other.element)}`);
    }
  });

  const buttons = controls.filter(({ element }) => element.getClientRects().length === 1);
  buttons.forEach((button, index) => {
    const others = [...buttons.slice(index + 1), ...lines, ...pictures].filter(
      ({ element }) => !button.element.contains(element) && !element.contains(button.element),
    );
    const other = others.find((each) => collide(button, each));
    if (other) faults.push(`${nameOf(button.element)} overlaps ${nameOf(other.element)}`);
  });

  for (const node of new Set(lines.map((line) => line.node))) {
    const { parentElement: element, data } = node;
    const count = lines.filter((line) => line.node === node).length;
    if (count > 2 && data.trim().length / count < LEAST_LETTERS) faults.push(`${nameOf(element)} runs down`);
    if (parseFloat(getComputedStyle(element).fontSize) < LEAST_FONT && !element.closest("svg"))
      faults.push(`${nameOf(element)} is too small to read`);
  }

  const shortSide = Math.min(innerWidth, innerHeight);
  for (const { element, box } of measure(".exercise .figure")) {
    if (Math.min(box.width, box.height) < LEAST_FIGURE * shortSide)
      faults.push(`the figure is only ${Math.round(box.width)}×${Math.round(box.height)}`);
    if (escapes(element, box)) faults.push("the figure does not fit");
  }

  for (const { element, box } of isForChildren ? controls : []) {
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    const least = shortSide < 480 ? 48 : element.matches(".main") ? 76 : 64;
    if (Math.min(width, height) < least - 0.5)
      faults.push(`${nameOf(element)} is only ${Math.round(width)}×${Math.round(height)}`);
    if (innerHeight - box.bottom < WRIST) faults.push(`${nameOf(element)} is at the bottom edge`);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (hit && !element.disabled && !element.contains(hit))
      faults.push(`${nameOf(element)} is covered by ${nameOf(hit)}`);
  }

  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && page.scrollHeight > innerHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
};
