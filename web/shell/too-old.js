// A script of its own, which any browser can parse. These two came with Safari 15.4, Chrome 99 and
// Firefox 102, the oldest that the page is held to.
if (!("CSSLayerBlockRule" in window && "TransformStream" in window)) {
  /** @type {Window & {browserIsTooOld?: boolean}} */ (window).browserIsTooOld = true;
  document.body.className = "too-old";
}
