"""With no arguments, prints the steps a CPU second of each environment. It needs Linux and NumPy,
and compares with PettingZoo's tic-tac-toe where that is installed.

With "moves", plays the game on standard input over and over, and prints the nanoseconds for a move at best.
"""

import json
import os
import random
import sys
import time
import warnings
from pathlib import Path

from grimoire import Env, Host

GAMES, SECONDS, ROUNDS = 256, 0.6, 3


def time_moves():
    job = json.load(sys.stdin)
    with Host() as host:
        start = host.load(job["game"]).start(job["seed"])
        times = []
        for _ in range(job["rounds"]):
            game = start.clone()
            began = time.perf_counter_ns()
            for turn in job["moves"]:
                game.apply(turn["player"], turn["move"])
            times.append(time.perf_counter_ns() - began)
        print(min(times) / len(job["moves"]))


def cpu_seconds(host):
    """Of this process and the host, with all their threads."""
    user, system = (
        Path(f"/proc/{host._connection._process.pid}/stat").read_text().rsplit(")")[-1].split()[11:13]
    )
    return time.process_time() + (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def rate(host, steps):
    """Run a generator that yields how many steps it has made. Picking at random is part of the cost."""
    began, made = cpu_seconds(host), 0
    while (spent := cpu_seconds(host) - began) < SECONDS:
        made += sum(next(steps) for _ in range(20))
    return made / spent


def one_at_a_time(env, pick):
    env.reset(seed=1)
    while True:
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            env.step(None if terminated or truncated else pick(observation))
            yield not (terminated or truncated)
        env.reset()


def by_count(observation):
    return random.randrange(observation["action_count"])


def by_mask(observation):
    return int(random.choice(observation["action_mask"].nonzero()[0]))


def batched(batch):
    """A step that only deals a game anew is not counted."""
    import numpy as np

    rng, frame = np.random.default_rng(1), batch.reset(1)
    while True:
        made = batch.games - int((frame.terminated | frame.truncated).sum())
        games, legal = np.divmod(np.flatnonzero(frame.masks.view(bool)), batch.action_count)
        counts = np.bincount(games)
        frame = batch.step(legal[counts.cumsum() - 1 - rng.integers(counts)])
        yield made


def picks_a_move(rules):
    from grimoire.turns import Turns

    env, picks, moves = Turns(rules), 0, 0
    for seed in range(10):
        env.reset(seed)
        while not env.terminations[agent := env.agent_selection]:
            env.step(by_mask(env.observe(agent)))
            picks += 1
        moves += env.game().move_count
    return picks / moves


def time_environments():
    from grimoire.batch import Batch

    print("| Game | Entries | Actions | `Env` | Batched | Ratio | Steps a move | Ratio in moves | No copy |")
    with Host(Path(__file__).parents[3] / "examples") as host:
        for name in "nocturne", "schatten", "shazamm", "turnier", "tic-tac-toe":
            rules = host.load(name)
            batch = Batch(rules, GAMES)
            runs = {"env": one_at_a_time(Env(rules), by_count), "batch": batched(batch)}
            runs["lent"] = batched(Batch(rules, GAMES, copy=False))
            if name == "tic-tac-toe":
                runs |= pettingzoo_runs()
            rounds = [{key: rate(host, run) for key, run in runs.items()} for _ in range(ROUNDS)]
            rates = {key: sorted(each[key] for each in rounds)[ROUNDS // 2] for key in runs}
            old, new, picks = rates.pop("env"), rates.pop("batch"), picks_a_move(rules)
            sizes = f"{batch.observation_size:,} | {batch.action_count}"
            ratios = f"{new / old:.0f}× | {picks:.1f} | {new / old / picks:.0f}×"
            ratios += f" | {rates.pop('lent') / old / picks:.0f}×"
            print(f"| {name} | {sizes} | {old:,.0f} | {new:,.0f} | {ratios} |")
            for key, theirs in rates.items():
                print(f"{key}: {theirs:,.0f}; batched is {new / theirs:.1f}× that")


def pettingzoo_runs():
    try:
        with warnings.catch_warnings(action="ignore"):
            from pettingzoo.classic import tictactoe_v3
    except ImportError as missing:
        print(f"no comparison with tictactoe_v3: {missing}", file=sys.stderr)
        return {}
    return {
        "tictactoe_v3.env": one_at_a_time(tictactoe_v3.env(), by_mask),
        "tictactoe_v3.raw_env": one_at_a_time(tictactoe_v3.raw_env(), by_mask),
    }


if __name__ == "__main__":
    time_moves() if sys.argv[1:] == ["moves"] else time_environments()
