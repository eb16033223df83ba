/**
 * What has just happened, in pictures and a few words. It stays up until the next tap.
 * A shared screen never says "you": each sentence names its pawn.
 */
/** @import { AnsweredEvent, DuelledEvent, ExchangedEvent, GameEvent, LeftEmptyHandedEvent } from "../connection/views.js" */
/** @import { Bag, Chapter, Pawn, Prompt, Score, Table } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
/** @typedef {{ pictures: Child, verdict?: Child, words: string, mood?: string }} Outcome */
import { mapPicture } from "../legends/art.js";
import { heaps, item, place, shield, sign, startFlag } from "../shared/art.js";
import { html, withVariables } from "../shared/dom.js";
import { thrownDie } from "../shared/motion.js";
import { _ } from "../shared/i18n.js";
import { bagName } from "../shared/labels.js";

/** @param {Pawn} pawn @param {Score} score @param {boolean} won @param {boolean} showsSum */
function duellist(pawn, { dice, bonuses, total }, won, showsSum) {
  const extras = Object.entries(bonuses).map(([name, bonus], order) =>
    withVariables(html("span", "bonus", `+${bonus}`, item(name)), { order }),
  );
  return html(
    "span",
    won ? "duellist won" : "duellist",
    shield(pawn, pawn.name),
    showsSum && html("span", "sum", dice.map(thrownDie), extras),
    html("b", "total", showsSum ? `= ${total}` : total),
  );
}

/** @param {DuelledEvent} event @param {Pawn[]} pawns @param {boolean} showsSums @returns {Outcome} */
const duelled = ({ pawn, defender, attack, defence, loser }, pawns, showsSums) => ({
  pictures: [
    duellist(pawns[pawn], attack, loser !== pawn, showsSums),
    duellist(pawns[defender], defence, loser !== defender, showsSums),
  ],
  verdict: [sign("duel"), shield(pawns[loser]), sign("arrow"), startFlag()],
  words: _("A duel! %(name)s goes back to Start.", { name: pawns[loser].name }),
  mood: "duel",
});

/** @param {ExchangedEvent} event @param {string} name @returns {Outcome} */
function exchanged({ spent, gained }, name) {
  const values = { name, price: bagName(spent), things: bagName(gained) };
  if (!values.price) {
    const words = name ? _("%(name)s gets %(things)s!", values) : _("You get %(things)s!", values);
    return { pictures: heaps(gained), words, mood: "glad" };
  }
  return {
    pictures: [html("span", "spent", sign("minus"), heaps(spent)), sign("arrow"), heaps(gained)],
    words: name
      ? _("%(name)s gives %(price)s and gets %(things)s!", values)
      : _("You give %(price)s and get %(things)s!", values),
    mood: "glad",
  };
}

/** A translation may begin with a thing, whose name is in small letters. @param {string} sentence */
const capitalised = (sentence) => sentence[0].toUpperCase() + sentence.slice(1);

/** @param {LeftEmptyHandedEvent} event @param {string} name @returns {Outcome} */
function emptyHanded({ reason, items }, name) {
  const values = { name, things: bagName(Object.fromEntries(items.map((each) => [each, 1]))) };
  /** @param {string} mark */
  const marked = (mark) => items.map((each) => html("span", "marked", item(each), sign(mark)));
  if (reason === "already_held") {
    const words = name
      ? _("%(name)s has %(things)s already.", values)
      : capitalised(_("You have %(things)s already.", values));
    return { pictures: marked("tick"), words };
  }
  if (reason === "cannot_pay") {
    const words = name
      ? _("%(name)s needs to bring %(things)s here.", values)
      : _("You need to bring %(things)s here.", values);
    return { pictures: [sign("empty"), marked("cross")], words };
  }
  if (reason === "declined") return { pictures: null, words: _("No swap this time.") };
  const words = name ? _("%(name)s has nothing to sell.", values) : _("You have nothing to sell.");
  return { pictures: sign("empty"), words };
}

/** Tells why a visit gave nothing else, and that it brings a stone.
 * @param {LeftEmptyHandedEvent} event @param {string} name @returns {Outcome} */
function broughtStone(event, name) {
  const why = emptyHanded(event, name);
  const words = `${why.words} ${_("But here is a stone for us all!")}`;
  return { pictures: html("span", "laid", why.pictures, sign("plus"), sign("stone")), words, mood: "glad" };
}

/** Tells all the finds of one walk at once.
 * @param {Prompt} prompt @param {Chapter} chapter @param {string} name @returns {Outcome} */
function found({ story: events }, chapter, name) {
  const finds = events.filter(({ kind }) => kind === "found").map(() => mapPicture(chapter.key, "find"));
  const words = name ? _("%(name)s finds something!", { name }) : String(chapter.found);
  return { pictures: finds, words, mood: "glad on-the-way" };
}

/** @param {AnsweredEvent} event @param {Pawn[]} pawns @returns {Outcome} */
function answered({ pawn, offer, accepted }, pawns) {
  const names = { name: pawns[pawn].name, other: pawns[offer.to].name };
  if (!accepted) {
    const crossed = html("span", "marked", sign("swap"), sign("cross"));
    return {
      pictures: [shield(pawns[pawn]), crossed, shield(pawns[offer.to])],
      words: _("%(name)s and %(other)s do not swap.", names),
      mood: "swap",
    };
  }
  /** @param {number} taker @param {Bag} things */
  const gets = (taker, things) =>
    Object.keys(things).length > 0 &&
    html("span", "gets", shield(pawns[taker], pawns[taker].name), sign("plus"), heaps(things));
  return {
    pictures: [gets(pawn, offer.take), gets(offer.to, offer.give)],
    words: _("%(name)s and %(other)s swap!", names),
    mood: "glad swap",
  };
}

/** Returns an event's pictures and words, or null. With no default case, tsc fails if a kind is missing.
 * @param {GameEvent} event @param {Prompt} prompt @param {Table} table @param {Chapter | null} chapter
 * @returns {Outcome | null} */
function outcome(event, prompt, { pawns, castle, has_one_kit: hasOneKit }, chapter) {
  const isFirst = event === prompt.story.find(({ kind }) => kind === event.kind);
  const name = prompt.is_shared ? pawns[event.pawn].name : "";
  switch (event.kind) {
    case "exchanged":
      return exchanged(event, name);
    case "left_empty_handed":
      return emptyHanded(event, name);
    case "brought_stone":
      return broughtStone(event, name);
    case "found":
      return chapter && isFirst ? found(prompt, chapter, name) : null;
    case "met_guest":
      return (
        chapter && {
          pictures: mapPicture(chapter.key, "guest", chapter.guest),
          words: _("Look who is here!"),
          mood: "meeting",
        }
      );
    case "road_opened": {
      const pictures = [chapter && mapPicture(chapter.key, "barrier"), sign("arrow"), sign("footsteps")];
      return { pictures, words: _("The road is open!"), mood: "glad on-the-way" };
    }
    case "blocked": {
      const words = name
        ? _("The road is blocked. %(name)s stays here.", { name })
        : _("The road is blocked. You stay here.");
      return { pictures: sign("blocked"), words };
    }
    case "duelled":
      return duelled(event, pawns, prompt.story.filter(({ kind }) => kind === "duelled").length === 1);
    case "answered":
      return answered(event, pawns);
    case "confirmed": {
      const laid = chapter
        ? [sign("plus"), sign("stone")]
        : [sign("stone"), sign("arrow"), place("castle", "")];
      const pictures = html("span", "laid", laid);
      const words = chapter ? _("We have one more stone!") : _("A stone for our castle!");
      return castle.stones ? { pictures, words, mood: "glad" } : null;
    }
    case "lift_given": {
      const isGiver = prompt.pawn === event.pawn;
      // Late in a lesson every lift goes to the last few, so a name would tell who they are.
      if (isGiver && !event.was_picked && pawns.filter((pawn) => !pawn.is_knight).length <= pawns.length / 2)
        return {
          pictures: [sign("heart"), sign("carriage")],
          words: _("Somebody gets a lift from you!"),
          mood: "glad",
        };
      const friend = pawns[isGiver ? event.taker : event.pawn];
      const words = isGiver
        ? _("%(name)s gets a lift from you!", { name: friend.name })
        : _("%(name)s gives you a lift!", { name: friend.name });
      return { pictures: [shield(friend), sign("carriage")], words, mood: "glad" };
    }
    case "knighted": {
      if (hasOneKit) {
        const pictures = [sign("together"), sign("crown")];
        return isFirst ? { pictures, words: _("We are all knights!"), mood: "glad knighted" } : null;
      }
      const words = name ? _("%(name)s is a knight!", { name }) : _("You are a knight!");
      return { pictures: [sign("helmet"), sign("crown")], words, mood: "glad knighted" };
    }
    case "passed":
      return {
        pictures: sign("skip"),
        words: name ? _("%(name)s says: no, thanks.", { name }) : _("Maybe next time."),
      };
    case "skipped": {
      const words = name ? _("%(name)s skips this turn.", { name }) : _("Your teacher moved the game on.");
      return { pictures: sign("skip"), words };
    }
    case "rolled":
    case "moved":
    case "counted":
      return null;
  }
}

/** Finds the event in which a place's die was rolled. @param {GameEvent[]} events */
export const placeDieIn = (events) =>
  events.filter((event) => event.kind === "rolled").find((event) => event.place);

/** Builds every outcome in a prompt's story. In a game in turns, each shows whose it is.
 * @param {Prompt} prompt @param {Table} table @param {Chapter | null} chapter */
export function story(prompt, table, chapter) {
  const placeDie = placeDieIn(prompt.story);
  const told = prompt.story.flatMap((event) => {
    const shown = outcome(event, prompt, table, chapter);
    return shown ? [{ ...shown, event }] : [];
  });
  return told.map(({ pictures, verdict, words, mood = "", event }, index) => {
    const pawn = table.pawns[event.pawn];
    const isAboutSeveral =
      event.kind === "duelled" ||
      event.kind === "answered" ||
      (event.kind === "knighted" && table.has_one_kit);
    return html(
      "div",
      { class: `outcome ${mood}`, "data-pawn": pawn.id },
      html(
        "div",
        "outcome-pictures",
        table.in_turns && !isAboutSeveral && shield(pawn, pawn.name),
        index === 0 && placeDie && thrownDie(placeDie.dice[0]),
        pictures,
      ),
      html("p", {}, verdict && html("span", "verdict", verdict), html("span", "words", words)),
    );
  });
}
