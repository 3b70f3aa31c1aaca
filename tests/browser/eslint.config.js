import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { "eqeqeq": "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/unpack.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
