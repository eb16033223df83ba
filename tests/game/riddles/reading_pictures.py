"""Working out a riddle from its picture's JSON alone, as a child would. It imports nothing from the game."""

import re
from operator import add, mul, sub, truediv

OPERATORS = {"+": add, "-": sub, "\N{MINUS SIGN}": sub, "×": mul, "·": mul, "÷": truediv, ":": truediv}


def children(part):
    return part.get("parts", [part["part"]] if "part" in part else [])


def walk(part):
    yield part
    for child in children(part):
        yield from walk(child)


def of_kind(picture, kind):
    return [part for part in walk(picture) if part["kind"] == kind]


def things(picture):
    """Return the names of the things that are drawn and not crossed out."""
    if picture.get("mark") == "crossed" or picture.get("sheet") == "signs":
        return []
    if picture["kind"] == "sprite":
        return [picture["name"]]
    return [name for child in children(picture) for name in things(child)]


def written(picture):
    """Return every word and number that is written in a picture, but for the labels of several jumps."""
    lines = []
    for part in walk(picture):
        jumps = part.get("jumps", [])
        lines += [part.get("text", ""), part.get("label", ""), *part.get("stops", [])]
        lines += [*part.get("totals", []), *part.get("rim", [])]
        lines += jumps if len(jumps) == 1 else []
    return set(re.findall(r"[\w:]+", " ".join(lines)))


def value(expression):
    """Evaluate from left to right."""
    first, *rest = expression.split()
    total = int(first)
    for sign, number in zip(rest[::2], map(int, rest[1::2]), strict=True):
        total = OPERATORS[sign](total, number)
    return total


def holds(equation, choice):
    return len({value(side) for side in equation.replace("?", choice).split("=")}) == 1


def as_equation(part):
    """Read dice, purses, price tags and signs in order, as one line."""
    if part["kind"] == "die":
        return str(part["pips"])
    if part.get("mark") == "boxed":
        return str(sum(int(coin["label"]) for coin in of_kind(part, "labelled")))
    return part.get("text", "").replace("zł", "") + " ".join(map(as_equation, children(part)))


def equation_in(picture):
    """Return a picture's whole equation if it prints one, or else the picture read as one."""
    lines = [part["text"] for part in of_kind(picture, "text")]
    return next((line for line in lines if re.match(r"[\d?].* = .", line)), None) or as_equation(picture)


def fits_equation(question, choice):
    return holds(equation_in(question), choice["text"].removesuffix(" zł"))


def fits_count(question, choice):
    """Compare things with the choice's dots, since the child may not read its digits."""
    dots = len(things(choice)) + sum(die["pips"] for die in of_kind(choice, "die"))
    towers = [len(things(part)) for part in question["parts"] if part["kind"] == "grid"]
    if len(towers) < 3:
        return dots == len(things(question))
    return dots - towers[2] == towers[2] - towers[1] == towers[1] - towers[0]


def fits_pattern(question, choice):
    if choice["kind"] == "shape":
        also_is = {"square": "rectangle", "circle": "oval"}.get(choice["name"])
        return all(shape["name"] in (choice["name"], also_is) for shape in of_kind(question, "shape"))
    row = [part.get("name", choice["name"]) for part in question["parts"]]
    return any(row[period:] == row[:-period] for period in range(1, len(row) // 2 + 1))


def fits_dial(question, choice):
    [dial] = of_kind(question, "dial")
    return tuple(map(int, choice["text"].split(":"))) == (dial["hour"], dial["minute"])
