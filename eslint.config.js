import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// Safari 15 has none of these, and the compat plugin cannot see methods.
const TOO_NEW = ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "showModal"];
// Users' text must stay text.
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: [".venv", "dist"] },
  js.configs.recommended,
  {
    files: ["classroom/static/**/*.js"],
    ...compat.configs["flat/recommended"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "compat/compat": "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        `CallExpression[callee.property.name=/^(${TOO_NEW.join("|")})$/]`,
        `MemberExpression[property.name=/^(${MARKUP.join("|")})$/]`,
      ],
    },
  },
];
