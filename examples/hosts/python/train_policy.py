"""Train a linear policy for ShaZamm! by REINFORCE, against the random bot. It needs NumPy alone."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more threads would only spin while the host plays

import numpy as np
from numpy.typing import NDArray

from grimoire import Host
from grimoire.batch import Batch

Array = NDArray[np.float32]
rng = np.random.default_rng(0)


def play(batch: Batch, weights: Array, seed: int) -> tuple[Array, Array]:
    """Play each game once. Give the learner's payoffs, and the way to change the weights for more."""
    frame, rows = batch.reset(seed), np.arange(batch.games)
    payoffs, playing, steps = np.zeros(batch.games, np.float32), np.ones(batch.games, bool), []
    while playing.any():
        inputs = np.tanh(frame.observations / 4)
        logits = np.where(frame.masks, inputs @ weights, -np.inf)
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(1)  # a draw from the softmax
        odds = np.exp(logits - logits.max(1, keepdims=True))
        slopes = -odds / odds.sum(1, keepdims=True)
        slopes[rows, actions] += 1
        steps.append((rows[playing], inputs[playing], slopes[playing]))
        frame = batch.step(actions)
        payoffs += playing * frame.payoffs[:, 0]
        playing &= ~(frame.terminated | frame.truncated)
    advantages = (payoffs - payoffs.mean()) / batch.games
    gradient = np.zeros_like(weights)
    for games, inputs, slopes in steps:
        gradient += inputs.T @ (slopes * advantages[games, None])
    return payoffs, gradient


def report(name: str, payoffs: Array) -> None:
    wins = (payoffs > 0).mean()
    margin = 1.96 * np.sqrt(wins * (1 - wins) / len(payoffs))
    print(f"{name} wins {wins:.1%} of {len(payoffs)} games ({wins - margin:.1%} to {wins + margin:.1%})")


with Host() as host:
    rules = host.load("shazamm")
    training, trial = (Batch(rules, games, bots=[None, "random"]) for games in (128, 1000))
    weights = np.zeros((training.observation_size, training.action_count), np.float32)
    report("untrained", play(trial, weights, seed=1000)[0])
    for seed in range(40):
        weights += 2 * play(training, weights, seed)[1]
    report("trained", play(trial, weights, seed=1001)[0])
