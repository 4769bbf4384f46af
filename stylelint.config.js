// Holds the styles to the browserslist in package.json. Each plugin sees what the other misses, and
// neither knows of @supports. Mark a use that has a fallback, or that may be ignored:
//   /* stylelint-disable-next-line -- the reason */
export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          // Each of these mends a habit of some browsers, and the others have no need of it.
          features: [
            "at-rules.media.forced-colors",
            "properties.-webkit-tap-highlight-color",
            "properties.-webkit-touch-callout",
            "properties.forced-color-adjust",
            "properties.text-size-adjust",
          ],
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      // Desktop Safari lacks touch-action, and a touch screen too. Fonts fall back by themselves.
      {
        ignorePartialSupport: true,
        ignore: ["css-touch-action", "text-size-adjust", "extended-system-fonts"],
      },
    ],
    // What both plugins miss.
    "declaration-property-value-allowed-list": [
      { "text-decoration": [/^(none|underline|overline|line-through|inherit)$/] },
      { message: "Before Safari 26.2, text-decoration takes only a line. Use the longhands." },
    ],
    "declaration-property-value-disallowed-list": [
      { content: [/^("[^"]*"|[^"/])*\//] },
      { message: "Alternative text in content needs Safari 17.4 or Firefox 128." },
    ],
    "function-disallowed-list": ["light-dark", "round", "mod", "rem"],
  },
};
