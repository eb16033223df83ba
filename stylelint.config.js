const HARMLESS_WHERE_MISSING = [
  "css-focus-visible", // Without it, the focus ring always shows.
  "css-touch-action", // Only desktop Safari lacks it.
  "css3-cursors-newer", // Only touch screens lack them.
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: HARMLESS_WHERE_MISSING, ignorePartialSupport: true },
    ],
    "at-rule-disallowed-list": ["container", "layer"],
    "selector-pseudo-class-disallowed-list": ["has"],
    "property-no-unknown": true,
  },
};
