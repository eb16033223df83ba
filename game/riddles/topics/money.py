"""Coins of 1, 2 and 5 złoty at the Market: their total, what is still needed, and the change."""

from itertools import combinations_with_replacement
from random import Random
from typing import ClassVar

from game.riddles.counting_on import in_tens_and_ones
from game.riddles.pictures import Picture, column, grid, labelled, marked, row, scaled, sprite, text
from game.riddles.riddle import Riddle
from game.riddles.teaching_aids import (
    MINUS,
    THINGS,
    counted_places,
    over_equation,
    running_totals,
    ten_frames,
)
from game.riddles.topic import Illustration, Reading, Topic
from game.riddles.wrong_numbers import wrong_numbers
from game.texts import gettext_noop as _

TOTAL, NEEDED, CHANGE, LEFT = "total", "needed", "change", "left"
WARES = {
    "apple": THINGS["apple"],
    "pear": sprite("things", "pear"),
    "loaf": THINGS["loaf"],
    "cheese": sprite("things", "cheese"),
    "sword": sprite("items", "sword"),
    "drum": sprite("things", "drum"),
}
SECOND_WARE = {"apple": "pear", "loaf": "cheese", "sword": "drum"}  # Or one thing would have two prices.
ZLOTY = THINGS["coin"]  # One place in a ten-frame.


def _purses(counts: range, totals: range) -> list[tuple[int, ...]]:
    purses = (each for count in counts for each in combinations_with_replacement((5, 2, 1), count))
    return [purse for purse in purses if sum(purse) in totals]


SMALL_PURSES = _purses(range(2, 5), range(3, 11))
BIG_PURSES = _purses(range(3, 7), range(11, 21))
SHOPPING_PURSES = _purses(range(3, 5), range(11, 21))


class Money(Topic):
    """A riddle's numbers are a price for each of the wares in its words, and then the coins."""

    key = "money"
    name = _("Money")
    reading = Reading.DIGITS
    steps = (
        _("adding up coins to 10 zł"),
        _("adding up coins to 20 zł"),
        _("working out how much more money is needed"),
        _("working out the change"),
        _("working out what is left after buying two things"),
    )
    first_steps: ClassVar = {7: 1, 8: 2, 9: 3}
    area = _("Mathematics: money and time in everyday life")
    aims = (
        _("The child knows the coins of 1, 2 and 5 zł, and tells their value from their number."),
        _("The child adds up coins, starting with the biggest."),
        _("The child works out how much is still needed, and how much change is due."),
    )
    register_line = _("Calculating with money: totals, prices and change in a movement game.")

    def make(self, step: int, generator: Random, language: str) -> Riddle:
        if step <= 2:
            purse = generator.choice(SMALL_PURSES if step == 1 else BIG_PURSES)
            total = sum(purse)
            # Counting the coins instead of their worth, missing one, or counting one twice.
            mistakes = [len(purse), total - purse[0], total + purse[0]]
            wrong = wrong_numbers(generator, total, range(1, 26), mistakes=mistakes)
            return Riddle.of(TOTAL, step, total, wrong, numbers=generator.sample(purse, len(purse)))
        if step == 3:
            kind, purse = NEEDED, generator.choice(SMALL_PURSES)
            answer = generator.choice([each for each in range(1, 9) if each != sum(purse)])
            prices = [sum(purse) + answer]
        elif step == 4:
            # Nobody hands over a coin that is not needed, so the change is less than one coin.
            kind, purse, answer = CHANGE, (5,) * generator.randint(1, 4), generator.randint(1, 4)
            prices = [sum(purse) - answer]
        else:
            kind, purse, answer = LEFT, generator.choice(SHOPPING_PURSES), generator.randint(1, 7)
            first = generator.randint(2, sum(purse) - answer - 2)
            prices = [first, sum(purse) - answer - first]
        # Giving a price or the money instead of the difference, or paying for only one thing.
        mistakes = [*prices, sum(purse), *(sum(purse) - price for price in prices)]
        wrong = wrong_numbers(generator, answer, range(21), mistakes=mistakes)
        wares = ["apple" if price <= 3 else "loaf" if price <= 8 else "sword" for price in prices]
        if len(set(wares)) < len(wares):
            wares[1] = SECOND_WARE[wares[0]]
        return Riddle.of(kind, step, answer, wrong, numbers=(*prices, *purse), words=wares)

    def question(self, riddle: Riddle) -> Illustration:
        words = {
            TOTAL: _("How much money is this?"),
            NEEDED: _("How much more do you need to buy it?"),
            CHANGE: _("How much change do you get?"),
            LEFT: _("You buy both. How much is left?"),
        }
        return Illustration(_picture(riddle, "?"), words[riddle.kind])

    def choice(self, riddle: Riddle, choice: str) -> Illustration:
        return Illustration(text(f"{choice} zł"))

    def hint(self, riddle: Riddle, wrong: str) -> Illustration:
        prices, coins = _prices_and_coins(riddle)
        money, cost = sum(coins), sum(prices)
        if riddle.kind == TOTAL:
            counted_coins = int(wrong) == len(coins)
            words = _("Add the numbers on the coins.") if counted_coins else _("Start with the biggest coin.")
            return Illustration(_added_up(coins, "?"), words)
        if riddle.kind == NEEDED:
            cells = [*[ZLOTY] * money, *counted_places(cost - money)]
            equation, words = f"{money} + ? = {cost}", _("Count what is missing.")
        else:
            cells = [*[ZLOTY] * (money - cost), *[marked(ZLOTY, "crossed")] * cost]
            equation = f" {MINUS} ".join(map(str, (money, *prices))) + " = ?"
            words = _("Take away what it costs. What is left?")
        frames = ten_frames(cells, 10 if len(cells) <= 10 else 20)
        return Illustration(over_equation(row(*frames), equation, 1.4 if len(frames) > 1 else 1.2), words)

    def solution(self, riddle: Riddle) -> Illustration:
        return Illustration(_picture(riddle, riddle.answer))

    def chant(self, riddle: Riddle) -> list[str]:
        """Say the total after each coin, from the biggest, or count out the difference."""
        if riddle.kind != TOTAL:
            return [str(beat) for beat in in_tens_and_ones(0, int(riddle.answer))]
        coins = sorted(riddle.numbers, reverse=True)
        return [str(sum(coins[: index + 1])) for index in range(len(coins))]


def _prices_and_coins(riddle: Riddle) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return riddle.numbers[: len(riddle.words)], riddle.numbers[len(riddle.words) :]


def _coin(value: int) -> Picture:
    return labelled(sprite("numbers", f"coin_{value}"), value)


def _added_up(coins: tuple[int, ...], last: str) -> Picture:
    in_order = sorted(coins, reverse=True)
    return running_totals([scaled(_coin(value), 1.3) for value in in_order], in_order, last)


def _picture(riddle: Riddle, result: str) -> Picture:
    prices, coins = _prices_and_coins(riddle)
    columns = 1 if prices and len(coins) <= 2 else max(2, (len(coins) + 1) // 2)
    purse = marked(scaled(grid([_coin(value) for value in coins], columns), 1.3), "boxed")
    if riddle.kind == TOTAL:
        return row(purse, text(f"= {result} zł"))
    wares = [
        (scaled(WARES[ware], 1.3), marked(text(f"{price} zł"), "tag"))
        for ware, price in zip(riddle.words, prices, strict=True)
    ]
    if riddle.kind == NEEDED:
        return row(purse, text(f"+ {result} ="), column(*wares[0]))
    if len(wares) == 1:
        return row(purse, text(MINUS), column(*wares[0]), text(f"= {result}"))
    return row(purse, column(*(row(text(MINUS), *ware) for ware in wares)), text(f"= {result}"))


TOPIC = Money()
