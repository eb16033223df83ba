/**
 * The music, in C major and four beats to a bar. A bar is its chord, and then its melody in eight half beats.
 * A capital letter is a note from middle C up, and a small one is an octave higher. A dash holds the note
 * before it, and a dot is a rest.
 */

/** The tunes for the herald's calls: a march, a krakowiak and a ride. */
export const CALL_TUNES = [
  [
    ...["C C-EGc-G-", "F A-cAF-A-", "C G-EGc-E-", "G D-G-G--."],
    ...["C C-EGc-G-", "F A-cAf-c-", "G d-BGA-B-", "C c-G-c--."],
    ...["A e-cAA-c-", "E B-GEE-G-", "F AAccf-c-", "G ddBBG--."],
    ...["C C-EGc-G-", "F A-cAf-c-", "G d-BGA-B-", "C c-G-c--."],
  ],
  [
    ...["C EFGGcG-E", "G DEFFBG-D", "G DFBBdB-G", "C cBcdec-."],
    ...["C EFGGcG-E", "G DEFFBG-D", "G DFBBdB-G", "C cGEGcc-."],
    ...["F ffccAc-f", "C eeccGc-e", "G ddBGAB-d", "C cdefge-."],
    ...["F ffccAc-f", "C eeccGc-e", "G ddBGAB-d", "C cGEGcc-."],
  ],
  [
    ...["A A-ABc-A-", "G B-Bcd-B-", "C c-cde-g-", "E e-B-e--."],
    ...["F f-edc-A-", "C e-dcG-E-", "G D-GAB-d-", "C c-e-c--."],
    ...["F AcAcf-c-", "C GcGce-c-", "D FAFAd-A-", "E B-G-E--."],
    ...["F f-edc-A-", "C e-dcG-E-", "G D-GAB-d-", "C c-e-c--."],
  ],
];

/** The slow tune for the closing and the ceremony. */
export const FINALE_TUNE = [
  ...["C E---G-c-", "G B---G---", "A A---c-e-", "E B---G---"],
  ...["F A-c-f-ed", "C e---c-G-", "D F-A-d-c-", "G B---d---"],
  ...["C e---g-e-", "G d---B-G-", "A c---e-c-", "E B---G---"],
  ...["F A-c-f-ed", "C e---c-A-", "G G-c-d-B-", "C c------."],
];

/** Every piece ends with these bars, wherever its tune has got to. */
export const ENDING = ["G d---B---", "C c-------"];
