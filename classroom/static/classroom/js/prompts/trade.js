/** Trade at the Market: putting an offer together, and answering one. */
/** @import { AnsweringPhase, Bag, OfferingPhase, Partner, Pawn } from "../connection/views.js" */
/** @import { Question, Scene } from "./parts.js" */
import { heaps, item, nameTag, shield, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { ITEMS } from "../shared/labels.js";
import { answer, pass } from "./parts.js";

/** Builds buttons for one side's things. Each tap adds one to the offer, and one too many resets to none.
 * @param {Pawn} owner @param {string} side @param {Bag} holds @param {Bag} picked
 * @param {() => void} onChange */
function shelf(owner, side, holds, picked, onChange) {
  const things = Object.entries(holds).map(([name, most]) => {
    const count = html("b", "picked");
    const button = html(
      "button",
      { class: "button thing", "data-item": name, "aria-pressed": "false", title: ITEMS[name] },
      item(name),
      count,
    );
    button.onclick = () => {
      picked[name] = ((picked[name] ?? 0) + 1) % (most + 1);
      count.textContent = picked[name] ? String(picked[name]) : "";
      button.setAttribute("aria-pressed", String(picked[name] > 0));
      onChange();
    };
    return button;
  });
  return html(
    "div",
    { class: "shelf", "data-side": side },
    shield(owner, owner.name),
    html("div", "things", things.length ? things : sign("empty")),
  );
}

/** @param {Scene} scene @returns {Question} */
export function trading(scene) {
  const { prompt, table, send } = scene;
  const title = _("Will you swap with somebody?");
  if (!send) return { title, body: html("div", "pictures large", sign("swap")) };
  const stall = html("div", "stall");
  const offer = html(
    "button",
    { class: "button main green asleep", "data-action": "offer", disabled: true },
    sign("swap"),
    html("span", {}, _("Ask")),
  );
  const back = html(
    "button",
    { class: "button lesser", hidden: true, onclick: showPartners },
    sign("back"),
    html("span", {}, _("Back")),
  );

  /** @param {boolean} isReady */
  function enableOffer(isReady) {
    offer.disabled = !isReady;
    offer.classList.toggle("asleep", !isReady);
  }

  /** @param {Partner} partner */
  function showShelves(partner) {
    /** @type {[Bag, Bag]} */
    const [give, take] = [{}, {}];
    const onChange = () => enableOffer([...Object.values(give), ...Object.values(take)].some(Boolean));
    offer.onclick = () => send?.({ do: "offer", to: partner.pawn, give, take });
    back.hidden = false;
    stall.closest(".question")?.classList.add("is-picking");
    stall.replaceChildren(
      shelf(table.pawns[prompt.pawn], "give", partner.give, give, onChange),
      sign("swap"),
      shelf(table.pawns[partner.pawn], "take", partner.take, take, onChange),
    );
  }

  function showPartners() {
    enableOffer(false);
    back.hidden = true;
    stall.closest(".question")?.classList.remove("is-picking");
    stall.replaceChildren(
      html("div", "pictures", shield(table.pawns[prompt.pawn]), sign("swap"), sign("question")),
      html(
        "div",
        "choices",
        prompt.partners.map((partner) =>
          html(
            "button",
            { class: "button partner", "data-partner": partner.pawn, onclick: () => showShelves(partner) },
            nameTag(table.pawns[partner.pawn]),
          ),
        ),
      ),
    );
  }

  showPartners();
  return { title, body: stall, answers: [pass(scene), back, offer], isWide: true };
}

/** Draws things passing from one pawn to another.
 * @param {Pawn} from @param {Pawn} to @param {Bag} things
 * @param {"plus" | "minus"} mark Beside the child's own shield. */
const handing = (from, to, things, mark) =>
  html(
    "div",
    `handing ${mark}`,
    mark === "minus" && sign(mark),
    shield(from, from.name),
    html("span", "pictures", Object.keys(things).length ? heaps(things) : sign("empty")),
    sign("arrow"),
    shield(to, to.name),
    mark === "plus" && sign(mark),
  );

/** Draws both halves of an offer, with what the child would lose first.
 * @param {Pawn} me @param {Pawn} other @param {Bag} lost @param {Bag} won */
const terms = (me, other, lost, won) => [handing(me, other, lost, "minus"), handing(other, me, won, "plus")];

/** @param {Scene} scene @param {OfferingPhase} phase @returns {Question} */
export const offering = ({ prompt: { pawn }, table: { pawns } }, { offer }) => ({
  title: _("%(name)s is thinking…", { name: pawns[offer.to].name }),
  body: [
    ...terms(pawns[pawn], pawns[offer.to], offer.give, offer.take),
    html("div", "pictures", shield(pawns[offer.to]), sign("hourglass")),
  ],
  isWide: true,
});

/** @param {Scene} scene @param {AnsweringPhase} phase @returns {Question} */
export function answering(scene, { trader, offer }) {
  const [{ pawn }, { pawns }] = [scene.prompt, scene.table];
  return {
    title: _("%(name)s wants to swap", { name: pawns[trader].name }),
    body: terms(pawns[pawn], pawns[trader], offer.take, offer.give),
    answers: [
      answer(scene, "refuse", "main", sign("cross"), _("No")),
      answer(scene, "accept", "main green", sign("tick"), _("Yes")),
    ],
    isWide: true,
  };
}
