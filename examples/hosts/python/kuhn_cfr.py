"""Solve Kuhn poker by counterfactual regret minimisation. It knows none of the rules."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from grimoire import DrawNeeded, Game, Host

ITERATIONS = 2000


@dataclass
class Decision:
    seat: int
    key: str  # equal for the positions that this player cannot tell apart
    children: list["Node"]


Chance = list[tuple[float, "Node"]]
Node = Decision | Chance | float  # at the end, the first player's payoff


def expand(advance: Callable[[list[str]], Game], draws: list[str]) -> Node:
    """Build the tree below a call, with a branch for each outcome that it may draw."""
    try:
        game = advance(draws)
    except DrawNeeded as needed:
        outcomes = needed.data["outcomes"]
        total = sum(outcome["weight"] for outcome in outcomes)
        return [(outcome["weight"] / total, expand(advance, [*draws, outcome["id"]])) for outcome in outcomes]
    if game.result:
        return float(game.result["payoffs"][0])
    player = game.asked[0]

    def branch(move: int) -> Node:
        def play(draws: list[str]) -> Game:
            child = game.clone()
            child.apply(player, move, draws=draws)
            return child

        return expand(play, [])

    children = [branch(move) for move in range(game.count(player))]
    return Decision(game.rules.players.index(player), game.key(player), children)


def normalised(weights: list[float]) -> list[float]:
    total = sum(max(weight, 0) for weight in weights)
    return [max(weight, 0) / total if total else 1 / len(weights) for weight in weights]


class Solver:
    """CFR for two players whose payoffs add up to zero."""

    def __init__(self) -> None:
        self.regrets: dict[str, list[float]] = {}
        self.played: dict[str, list[float]] = {}
        self.policy: dict[str, list[float]] = {}

    def iterate(self, root: Node) -> None:
        for seat in 0, 1:
            self.walk(root, seat, 1, 1)
            self.policy = {key: normalised(regrets) for key, regrets in self.regrets.items()}

    def walk(self, node: Node, seat: int, own_reach: float, other_reach: float) -> float:
        """Return a node's value to the first player, and add to one seat's regrets."""
        if isinstance(node, list):
            return sum(p * self.walk(child, seat, own_reach, other_reach * p) for p, child in node)
        if not isinstance(node, Decision):
            return node
        count = len(node.children)
        moves = list(zip(self.policy.get(node.key, [1 / count] * count), node.children, strict=True))
        if node.seat != seat:
            return self.walk(moves, seat, own_reach, other_reach)
        values = [self.walk(child, seat, own_reach * p, other_reach) for p, child in moves]
        value = sum(p * v for (p, _), v in zip(moves, values, strict=True))
        regrets = self.regrets.setdefault(node.key, [0] * count)
        played = self.played.setdefault(node.key, [0] * count)
        for i, (p, _) in enumerate(moves):
            regrets[i] += other_reach * (values[i] - value) * (-1 if seat else 1)
            played[i] += own_reach * p
        return value

    def value(self, root: Node) -> float:
        """The first player's payoff when both follow their average policy."""
        self.policy = {key: normalised(played) for key, played in self.played.items()}
        return self.walk(root, -1, 1, 1)


def main() -> None:
    with Host(Path(__file__).resolve().parents[2]) as host:
        rules = host.load("kuhn-poker")
        root = expand(lambda draws: rules.start(host_chance=True, draws=draws), [])
    solver = Solver()
    for _ in range(ITERATIONS):
        solver.iterate(root)
    print(f"information sets: {len(solver.regrets)}")
    print(f"value: {solver.value(root):.4f}")


if __name__ == "__main__":
    main()
