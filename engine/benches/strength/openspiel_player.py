"""Plays for OpenSpiel's tree search, in the matches of main.rs."""

import json
import re
import sys
import time

import pyspiel  # type: ignore[import-not-found, import-untyped]

NAMES = {"wari": "oware", "kalah": "mancala", "nine-mens-morris": "nine_mens_morris"}
ROWS = ["adg", "bdf", "cde", "abcefg", "cde", "bdf", "adg"]
POINTS = [
    f"{column}{7 - row}" for row, columns in enumerate(ROWS) for column in columns
]
# The settings of OpenSpiel's own example of tree search.
EXPLORATION = 2.0
ROLLOUTS = 1
MEMORY_MB = 1000


def actions_of(name: str, move: str) -> list[int]:
    """OpenSpiel makes the removal of a morris piece an action of its own."""
    if name == "nine_mens_morris":
        way, *taken = [
            [POINTS.index(it) for it in re.findall(r"\w\d", part)]
            for part in move.split("x")
        ]
        first = way[0] if len(way) == 1 else len(POINTS) * (1 + way[0]) + way[1]
        return [first, *(points[0] for points in taken)]
    pit = "abcdef".index(move.lower())
    return [pit if name == "oware" else pit + (1 if move.islower() else 8)]


def text_of(name: str, player: int, action: int) -> str:
    if name == "nine_mens_morris":
        start, end = divmod(action, len(POINTS))
        return f"{POINTS[start - 1]}-{POINTS[end]}" if start else POINTS[end]
    return ("abcdef", "ABCDEF")[player][action if name == "oware" else action % 7 - 1]


class Player:
    """Turns CPU seconds into simulations, so that a busy machine costs it nothing."""

    def __init__(self) -> None:
        self.simulations_a_second = 20_000.0
        self.seconds_saved = 0.0

    def choose(self, state: pyspiel.State, seed: int, seconds: float) -> int:
        # What it saves on quick moves it may spend on later ones, as our mean time allows us to.
        simulations = max(
            100, int(self.simulations_a_second * (seconds + self.seconds_saved / 20))
        )
        rollouts = pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed)
        search = pyspiel.MCTSBot(
            state.get_game(),
            rollouts,
            EXPLORATION,
            simulations,
            MEMORY_MB,
            True,
            seed,
            False,
        )
        began = time.thread_time()
        root = search.mcts_search(state)
        self.simulations_a_second = root.explore_count / max(
            time.thread_time() - began, 1e-3
        )
        return int(root.best_child().action)

    def answer(
        self, game: str, moves: list[str], seed: int, seconds: float
    ) -> dict[str, object]:
        name = NAMES[game.split(",")[0]]
        state = pyspiel.load_game(name).new_initial_state()
        for action in (it for move in moves for it in actions_of(name, move)):
            if not state.is_terminal():
                state.apply_action_with_legality_check(action)
        if state.is_terminal():
            return {"returns": [int(it) for it in state.returns()]}
        began, player, parts = time.thread_time(), state.current_player(), list[str]()
        while not parts or (
            name == "nine_mens_morris" and state.current_player() == player
        ):
            action = self.choose(state, seed, seconds)
            parts.append(text_of(name, player, action))
            state.apply_action(action)
        spent = time.thread_time() - began
        self.seconds_saved += seconds - spent
        return {"played": "x".join(parts), "seconds": spent}


def main() -> None:
    player = Player()
    for line in sys.stdin:
        print(json.dumps(player.answer(**json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
