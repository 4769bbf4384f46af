// A script of its own, which any browser can parse. The page needs Safari 15.4, Chrome 99 or
// Firefox 102, and those are the first versions to have both of these features.
if (!("CSSLayerBlockRule" in window && "TransformStream" in window))
  document.body.className = "too-old";
