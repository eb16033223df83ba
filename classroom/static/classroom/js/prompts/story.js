/** What has just happened to a pawn, in pictures and a few words. It stays up until the next tap. */
/** @import { GameEvent, LeftEmptyHandedEvent, Pawn, Score, Table } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
/** @typedef {{ pictures: Child, verdict?: Child, words: string, mood?: string }} Outcome */
import { heaps, item, place, shield, sign, startFlag } from "../shared/art.js";
import { html, withVariables } from "../shared/dom.js";
import { thrownDie } from "../shared/motion.js";
import { _ } from "../shared/i18n.js";
import { bagName, ITEMS } from "../shared/labels.js";

const MOST_OUTCOMES = 2;

/** @param {Pawn} pawn @param {Score} score @param {boolean} won */
function duellist(pawn, { dice, bonuses, total }, won) {
  const extras = Object.entries(bonuses).map(([name, bonus], order) =>
    withVariables(html("span", "bonus", `+${bonus}`, item(name)), { order }),
  );
  return html(
    "span",
    won ? "duellist won" : "duellist",
    html("span", "marked", shield(pawn, pawn.name), won && sign("star")),
    html("span", "sum", dice.map(thrownDie), extras),
    html("b", "total", `= ${total}`),
  );
}

/** @param {LeftEmptyHandedEvent} event @returns {Outcome} */
function emptyHanded({ reason, items }) {
  const things = items.map((name) => ITEMS[name]).join(", ");
  /** @param {string} mark */
  const marked = (mark) => items.map((name) => html("span", "marked", item(name), sign(mark)));
  if (reason === "already_held") {
    return { pictures: marked("tick"), words: _("You have that already: %(things)s", { things }) };
  }
  if (reason === "cannot_pay") {
    return {
      pictures: [sign("empty"), marked("cross")],
      words: _("Nothing this time. They wanted: %(things)s", { things }),
    };
  }
  return { pictures: sign("empty"), words: _("You have nothing to sell.") };
}

/** Returns an event's pictures and words, or null. With no default case, tsc fails if a kind is missing.
 * @param {GameEvent} event @param {Table} table @param {number} teller @returns {Outcome | null} */
function outcome(event, table, teller) {
  const { pawns } = table;
  switch (event.kind) {
    case "exchanged": {
      const paid =
        Object.keys(event.spent).length > 0 && html("span", "spent", heaps(event.spent), sign("arrow"));
      return {
        pictures: [paid, heaps(event.gained)],
        words: _("You get: %(things)s", { things: bagName(event.gained) }),
        mood: "glad",
      };
    }
    case "left_empty_handed":
      return emptyHanded(event);
    case "blocked":
      return { pictures: sign("blocked"), words: _("The road is blocked. You stay here.") };
    case "duelled":
      return {
        pictures: [
          duellist(pawns[event.pawn], event.attack, event.loser !== event.pawn),
          duellist(pawns[event.defender], event.defence, event.loser !== event.defender),
        ],
        verdict: [sign("duel"), shield(pawns[event.loser]), sign("arrow"), startFlag()],
        words: _("A duel! %(name)s goes back to Start.", { name: pawns[event.loser].name }),
        mood: "duel",
      };
    case "answered": {
      const gained = teller === event.pawn ? event.offer.take : event.offer.give;
      return event.accepted
        ? { pictures: [sign("swap"), heaps(gained)], words: _("Swapped!"), mood: "glad" }
        : { pictures: html("span", "marked", sign("swap"), sign("cross")), words: _("No swap this time.") };
    }
    case "confirmed":
      return table.castle.stones
        ? {
            pictures: html("span", "laid", sign("stone"), sign("arrow"), place("castle", "")),
            words: _("A stone for our castle!"),
            mood: "glad",
          }
        : null;
    case "lift_given": {
      const [friend, isGiver] =
        teller === event.pawn ? [pawns[event.taker], true] : [pawns[event.pawn], false];
      const words = isGiver
        ? _("%(name)s gets a lift from you!", { name: friend.name })
        : _("%(name)s gives you a lift!", { name: friend.name });
      return { pictures: [shield(friend), sign("carriage")], words, mood: "glad" };
    }
    case "knighted":
      return {
        pictures: [sign("helmet"), sign("crown")],
        words: _("You are a knight!"),
        mood: "glad knighted",
      };
    case "passed":
      return { pictures: sign("skip"), words: _("Maybe next time.") };
    case "skipped":
      return { pictures: sign("skip"), words: _("Your teacher moved the game on.") };
    case "rolled":
    case "moved":
    case "counted":
      return null;
  }
}

/** Finds the event in which a place's die was rolled. @param {GameEvent[]} events */
export const placeDieIn = (events) =>
  events.filter((event) => event.kind === "rolled").find((event) => event.place);

/** Builds the last few outcomes of a prompt's events.
 * @param {import("../connection/views.js").Prompt} prompt @param {Table} table */
export function story({ story: { pawn: teller, events }, pawn }, table, most = MOST_OUTCOMES) {
  const placeDie = placeDieIn(events);
  const outcomes = events.flatMap((event) => outcome(event, table, teller) ?? []).slice(-most);
  return outcomes.map(({ pictures, verdict, words, mood = "" }, index) =>
    html(
      "div",
      `outcome ${mood}`,
      html(
        "div",
        "outcome-pictures",
        teller !== pawn && shield(table.pawns[teller], table.pawns[teller].name),
        index === 0 && placeDie && thrownDie(placeDie.dice[0]),
        pictures,
      ),
      html("p", {}, verdict && html("span", "verdict", verdict), words),
    ),
  );
}
