/** Shorthands for writing a prop, and shapes that several share. */
/**
 * @typedef {import("../prop-art.js").Anchor} Anchor @typedef {import("../prop-art.js").Shape} Shape
 * @typedef {import("../prop-art.js").Prop} Prop
 */

/** Makes a prop at an anchor. @param {Anchor} at @param {Shape[]} art @returns {Prop} */
export const on = (at, ...art) => ({ at, art });
/** @param {Anchor} at @param {Shape[]} art @returns {Prop} */
export const behind = (at, ...art) => ({ at, art, layer: "back" });
/** @param {Anchor} at @param {Shape[]} art @returns {Prop} */
export const inFront = (at, ...art) => ({ at, art, layer: "front" });
/** @param {Shape[]} art @returns {Prop} */
export const onTable = (...art) => ({ at: "waist", art, table: true });
/** Makes a prop that reaches from the waist to the floor.
 * @param {(floor: number) => Shape[]} art @param {Prop["layer"]} [layer] @returns {Prop} */
export const grounded = (art, layer) => ({ at: "waist", art, layer });

/** Makes a left and a right prop. The left is a mirror image. @param {string} name @param {Prop} prop */
export const pair = (name, prop) => ({
  [`${name}L`]: { ...prop, at: prop.at === "handR" ? "handL" : prop.at },
  [`${name}R`]: prop,
});

/** Returns one path made of shifted copies of `d`.
 * @param {string} d @param {number[]} places Each x, then its y. */
export const copies = (d, ...places) =>
  places
    .map((x, i) =>
      i % 2
        ? ""
        : d.replace(/(-?\d+) ?(-?\d+)/g, (_, a, b) => ` ${Number(a) + x} ${Number(b) + places[i + 1]}`),
    )
    .join("");

/** Returns places for `copies`, one below another. @param {number} last @param {number} first @param {number} step */
export const downTo = (last, first, step) =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => [0, first + i * step]).flat();

export const DOT = "M-4 0C-4-5 4-5 4 0C4 5-4 5-4 0Z";
export const TWINKLE = "M0-11Q2-2 10 0Q2 2 0 11Q-2 2-10 0Q-2-2 0-11Z";
export const APPLE = "M0-6C12-14 13 10 0 9C-13 10-12-14 0-6L2-12";
export const FLAMES = "M0 0C-26 0-18-24-12-32L-6-22 2-46C10-30 30 0 0 0Z";
export const CLOUD = "M-24 14C-44 14-42-10-26-8C-26-26 0-30 7-14C18-24 32-14 28-4C44-2 40 14 26 14Z";
