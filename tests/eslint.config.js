import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // Tests run in Node, and send functions to run in a page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
  // The page's scripts share one scope, which the type checker sees whole.
  {
    files: ["src/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];
