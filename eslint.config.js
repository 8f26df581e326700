import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // TypeScript checks names, and knows the browser's.
      "no-undef": "off",
    },
  },
];
