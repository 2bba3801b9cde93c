"""Prints truncated-rows.jsonl: distances and lines on an odd-r map, with one bug."""

import json

Cell = tuple[int, int]


def half(y: int) -> int:
    return int(y / 2)


def to_axial(x: int, y: int) -> Cell:
    return x - half(y), y


def to_offset(q: int, r: int) -> Cell:
    return q + half(r), r


def distance(a: Cell, b: Cell) -> int:
    (aq, ar), (bq, br) = to_axial(*a), to_axial(*b)
    return max(abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br))


def nearest(q: float, r: float) -> Cell:
    exact = [q, r, -q - r]
    whole = [round(n) for n in exact]
    worst = max(range(3), key=lambda i: abs(whole[i] - exact[i]))
    whole[worst] -= sum(whole)
    return whole[0], whole[1]


def line(a: Cell, b: Cell) -> list[Cell]:
    (aq, ar), (bq, br), n = to_axial(*a), to_axial(*b), distance(a, b)
    points = [(aq + (bq - aq) * i / n, ar + (br - ar) * i / n) for i in range(n + 1)]
    return [to_offset(*nearest(q, r)) for q, r in points]


def log(op: str, inputs: list[Cell], got: object) -> None:
    print(json.dumps({"op": op, "in": inputs, "got": got}, separators=(",", ":")))


archer = (0, 1)
targets = [(x, y) for y in range(-3, 4) for x in (-4, -2, 3, 5)]
for target in targets:
    log("line", [archer, target], line(archer, target))
    log("distance", [archer, target], distance(archer, target))
