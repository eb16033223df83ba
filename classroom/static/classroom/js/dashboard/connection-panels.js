/** The dashboard's folded panels: the address for tablets, the secret links and the phone. */
/** @import { DashboardView, Send } from "../connection/views.js" */
import { find, region } from "../shared/dom.js";
import { deskButton } from "./controls.js";

/** @param {Send} send */
export function createConnectionPanels(send) {
  const root = find("#dashboard");
  const showWayOut = region(find("#way-out"));
  find("#revoking").append(deskButton("revoke_links", send));

  for (const button of root.querySelectorAll("button[data-address]")) {
    button.addEventListener("click", () =>
      send({ do: "address", address: button.getAttribute("data-address") }),
    );
  }

  // The code is good for one phone, so it is fetched only when asked for, and afresh each time.
  const pairing = root.querySelector("#pairing");
  pairing?.querySelector(".stack")?.append(
    deskButton("unpair", (order) => {
      send(order);
      pairing.removeAttribute("open");
    }),
  );
  pairing?.addEventListener("toggle", () => {
    const code = find("img", pairing);
    if (pairing.hasAttribute("open")) code.setAttribute("src", `${code.dataset.source}?${Date.now()}`);
  });

  /** @param {DashboardView} view */
  return ({ status, preset, links, address }) => {
    if (address !== root.dataset.address) location.reload();
    const canGiveUp = status === "lobby" && preset !== "whiteboard";
    showWayOut(canGiveUp, () => canGiveUp && deskButton("whiteboard", send));
    find("#control").setAttribute("href", links.control);
    find("#board-link").setAttribute("value", root.dataset.origin + links.board);
    find("#control-link").setAttribute("value", root.dataset.origin + links.control);
  };
}
