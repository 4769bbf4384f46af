import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import members from "./tools/eslint-browser-members.js";

export default [
  { ignores: ["build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  // What a browser runs is held to the browserslist in package.json. Mark a guarded use:
  //   // eslint-disable-next-line -- the reason
  {
    files: ["web/**/*.js", "site/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat, browsers: { rules: { members } } },
    // Otherwise everything inside any `if` counts as guarded.
    settings: { ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      "browsers/members": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Static blocks need Safari 16.4." },
      ],
    },
  },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  // These run in Node and hand functions to a page.
  {
    files: ["tests/**", "bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
