/* global document, getComputedStyle, innerHeight, innerWidth, NodeFilter, requestAnimationFrame */
/** Measures the page, and describes each fault of its layout. inspection.py evaluates this. */
async ({ leastTarget, mayScroll, overlay }) => {
  const SLACK = 1.5; // Pixels, for rounding.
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
  const pictures = measure(".art").filter(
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

  // Find overlapping controls, except on the board, where a target may be larger than its square.
  const buttons = controls.filter(({ element }) => !element.closest(".valley") && element.getClientRects().length === 1);
  buttons.forEach((button, index) => {
    const other = buttons.slice(index + 1).find((each) => collide(button, each));
    if (other) faults.push(`${nameOf(button.element)} overlaps ${nameOf(other.element)}`);
  });

  for (const { element, box } of leastTarget ? controls : []) {
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    if (Math.min(width, height) < leastTarget - 0.5)
      faults.push(`${nameOf(element)} is only ${Math.round(width)}×${Math.round(height)}`);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (hit && !element.disabled && !element.contains(hit))
      faults.push(`${nameOf(element)} is covered by ${nameOf(hit)}`);
  }

  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && page.scrollHeight > innerHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
};
