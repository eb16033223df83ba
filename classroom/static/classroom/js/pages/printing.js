/** Prints the page when a button is pressed, or at once if it was opened with #print. */
for (const button of document.querySelectorAll("[data-print]"))
  button.addEventListener("click", () => print());

if (location.hash === "#print") {
  history.replaceState(null, "", location.pathname); // A reload must not print again.
  addEventListener("load", () => print()); // By then the pictures are in.
}
