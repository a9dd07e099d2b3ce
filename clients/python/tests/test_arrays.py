"""The environments of arrays. Run by the Go tests in cmd/internal/hosttest, which set GRIMOIRE."""

import contextlib
import copy
import doctest
import io
import os
import pickle
import re
import runpy
import subprocess
import sys
import unittest
import warnings
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

from grimoire import Env, GrimoireError, Host, MaskedAction

if not os.environ.get("CI") and not (find_spec("numpy") and find_spec("gymnasium")):
    raise unittest.SkipTest("NumPy or gymnasium is not installed")

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import data_equivalence

from grimoire.batch import Batch
from grimoire.turns import Turns
from grimoire.vector import VectorEnv

ROOT = Path(__file__).parents[3]
BUILT_IN = "nocturne", "schatten", "shazamm", "turnier"


def any_legal(masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(-1)


def interrupt():
    raise KeyboardInterrupt


def finish(env, seed):
    """Play a game out, and give all that the agents got."""
    rng, got = np.random.default_rng(seed), []
    while env.agents:
        agent = env.agent_selection
        seen, is_over = env.observe(agent), env.terminations[agent] or env.truncations[agent]
        assert env.observation_space(agent).contains(seen) and seen["action_mask"].any() != is_over
        got.append((agent, seen["observation"].tobytes(), env._cumulative_rewards[agent], is_over))
        env.step(None if is_over else any_legal(seen["action_mask"], rng))
    return got


class HostTest(unittest.TestCase):
    def setUp(self):
        self.host = self.enterContext(Host(ROOT / "examples"))


class TurnsTest(HostTest):
    def test_each_agent_is_paid_once_for_a_valid_game(self):
        for name in *BUILT_IN, "trading", "hidden-roles":
            env = Turns(self.host.load(name))
            env.reset(seed=np.int64(3))
            paid = [reward for _, _, reward, is_over in finish(env, 1) if is_over]
            [report] = self.host.validate(env.game().save())
            self.assertEqual((report["verdict"], report["result"]["payoffs"]), ("valid", paid))

    def test_the_first_deal_is_that_of_the_seed(self):
        rules = self.host.load("turnier")
        env = Turns(rules, render_mode="ansi")
        env.reset(seed=7)
        self.assertEqual(env.game().save(), rules.start(7).save())
        self.assertEqual(env.render(), rules.start(7).text())

    def test_only_seats_without_a_bot_are_agents(self):
        env = Turns(self.host.load("kuhn-poker"), bots=["mcts:5", None])
        env.reset(seed=1)
        self.assertEqual({agent for agent, *_ in finish(env, 1)}, {"green"})

    def test_a_pickle_goes_on_in_another_process_in_the_middle_of_a_move(self):
        files = {"content/shazamm/variants/poor.yaml": "options: {mana: 15}"}
        env = Turns(self.host.library(files).load("shazamm", variants=["poor"]))
        pickle.loads(pickle.dumps(env)).reset()
        env.reset(seed=1)
        for name in "digit 0", "digit 3", "done", "digit 1":
            env.step(env.action_names.index(name))
        script = "import pickle, sys, test_arrays as t; env = pickle.load(sys.stdin.buffer);"
        script += (
            "got = t.finish(env, 1); env.reset(); pickle.dump(got + t.finish(env, 2), sys.stdout.buffer)"
        )
        command, pickled = [sys.executable, "-B", "-c", script], pickle.dumps(env)
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        other = subprocess.run(
            command, input=pickled, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": path}
        )
        twin, got = copy.deepcopy(env), finish(env, 1)
        self.assertEqual(finish(twin, 1), got)
        env.reset()
        self.assertEqual(pickle.loads(other.stdout), got + finish(env, 2))

    def test_wrong_calls_say_what_is_wrong(self):
        rules = self.host.load("tic-tac-toe")
        env = Turns(rules)
        self.assertRaisesRegex(RuntimeError, "call reset", env.step, 0)
        env.reset()
        self.assertRaisesRegex(MaskedAction, r"0 \(wait\)", env.step, 0)
        self.assertRaises(TypeError, env.step, 1.5)
        self.assertRaises(ValueError, env.step, None)
        self.assertRaisesRegex(GrimoireError, "no such player", env.observe, "blue")
        self.assertRaisesRegex(TypeError, "no setting 'deep'", Turns, rules, deep=2)
        self.assertRaisesRegex(GrimoireError, "give a reach", Turns, self.host.load("tile-map"))


class VectorTest(HostTest):
    def test_a_game_is_dealt_anew_on_the_step_after_its_end(self):
        envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(VectorEnv(self.host.load("tic-tac-toe"), 2))
        first, _ = envs.reset(seed=1)
        # Red takes a column in the first game, and a turn later green takes one in the second.
        for cells in "a1 a1", "b1 b1", "a2 a2", "b2 b2", "a3 c3":
            actions = [envs.unwrapped.action_names.index(f"place board.{cell}") for cell in cells.split()]
            seen, rewards, terminated, truncated, info = envs.step(actions)
        self.assertEqual(
            (rewards.tolist(), terminated.tolist(), truncated.any()), ([1, 0], [True, False], False)
        )
        self.assertEqual((info["payoffs"][0].tolist(), info["episode"]["l"][0]), ([1, -1], 5))
        self.assertTrue(envs.observation_space.contains(seen))
        seen, rewards, terminated, _, info = envs.step(
            [0, envs.unwrapped.action_names.index("place board.b3")]
        )
        self.assertEqual((rewards.tolist(), terminated.tolist()), ([0, 1], [False, True]))
        self.assertEqual((info["seat"].tolist(), info["payoffs"][1].tolist()), ([0, 1], [-1, 1]))
        np.testing.assert_array_equal(seen["observation"][0], first["observation"][0])

    def test_a_pickle_goes_on_alike_with_bots_and_truncation(self):
        envs = VectorEnv(
            self.host.load("turnier"), np.int32(4), bots=["random", None], max_moves=np.int64(20)
        )
        (seen, _), rng, cut = envs.reset(seed=2), np.random.default_rng(1), 0
        for step in range(60):
            if step % 25 == 0:
                twin = pickle.loads(pickle.dumps(envs))
            actions = any_legal(seen["action_mask"], rng)
            seen, *_, truncated, info = result = envs.step(actions)
            self.assertTrue(data_equivalence(result, twin.step(actions), exact=True))
            self.assertEqual(info["seat"].tolist(), [1] * 4)
            cut += truncated.sum()
        self.assertGreater(cut, 4)

    def test_frames_that_are_kept_stay_as_they_were(self):
        batch, rng = Batch(self.host.load("nocturne"), 40), np.random.default_rng(1)
        frame, kept = batch.reset(1), []
        for step in range(12):
            np.testing.assert_array_equal(frame.observations, copy.copy(batch).observe().observations)
            if step % 3 == 0:
                kept.append((frame.observations[1], frame.observations[1].copy()))
            else:
                frame.observations[:] = 9
            frame = batch.step(any_legal(frame.masks, rng))
            batch.observe("red")
        for row, as_it_was in kept:
            np.testing.assert_array_equal(row, as_it_was)

    def test_without_a_copy_observations_are_the_same_and_read_only(self):
        rules, rng = self.host.load("shazamm"), np.random.default_rng(1)
        batch, lent = Batch(rules, 3), copy.deepcopy(VectorEnv(rules, 3, copy=False))
        frame, (first, _) = batch.reset(1), lent.reset(seed=1)
        for _ in range(10):
            actions = any_legal(frame.masks, rng)
            frame, seen = batch.step(actions), lent.step(actions)[0]["observation"]
            np.testing.assert_array_equal(seen, frame.observations)
        self.assertTrue(np.shares_memory(seen, first["observation"]))
        self.assertRaisesRegex(ValueError, "read-only", seen.fill, 0)

    def test_a_batch_is_whole_after_a_ctrl_c(self):
        batch, rng = Batch(self.host.load("shazamm"), 3), np.random.default_rng(1)
        actions, connection = any_legal(batch.reset(1).masks, rng), self.host._connection
        with mock.patch.object(connection, "_receive", lambda: connection._replies.peek() and interrupt()):
            self.assertRaises(KeyboardInterrupt, batch.step, actions)
        frame = batch.step(any_legal(batch.observe().masks, rng))
        np.testing.assert_array_equal(frame.observations, batch.observe().observations)

    def test_actions_are_integers_one_for_each_game(self):
        batch = Batch(self.host.load("pig"), 2)
        self.assertRaisesRegex(GrimoireError, "until it is reset", batch.step, [0, 0])
        for actions in [1], [1.0, 2.0], [[1, 2]]:
            self.assertRaisesRegex(ValueError, "2 integers", batch.step, actions)


class NumPyTest(HostTest):
    def test_the_client_takes_its_integers(self):
        rules = self.host.load("nocturne", players=np.int64(3))
        self.assertEqual(len(rules.players), 3)
        env = Env(self.host.load("shazamm", options={"mana": np.int8(20)}))
        env.reset(seed=np.uint64(5))
        env.step(np.int32(7))
        game = env.rules.start(np.int64(5))
        game.apply("red", game.legal_moves("red", np.int64(7), np.int64(1))[0])
        self.assertEqual(env.game.save(), game.save())


class DocsTest(unittest.TestCase):
    def test_the_sessions_on_the_pages(self):
        for name in "python.md", "reinforcement-learning.md":
            page = (ROOT / "docs" / name).read_text()
            sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
            test = doctest.DocTestParser().get_doctest(sessions, {}, name, None, 0)
            failed, tried = doctest.DocTestRunner().run(test)
            self.assertEqual((failed, tried >= 10), (0, True), name)

    def test_the_trained_policy_beats_random_play(self):
        out = subprocess.check_output(
            [sys.executable, "-B", ROOT / "examples/hosts/python/train_policy.py"], text=True
        )
        (_, before), (after, _) = np.array(re.findall(r"\((\S+)% to (\S+)%\)", out), float)
        self.assertGreater(after, max(50, before) + 10)


@unittest.skipUnless(find_spec("pettingzoo"), "PettingZoo is not installed, and conda-forge does not have it")
class PettingZooTest(HostTest):
    def test_its_own_tests_pass_on_every_game(self):
        from pettingzoo.test import api_test, seed_test

        from grimoire.aec import AECEnv

        self.enterContext(contextlib.redirect_stdout(io.StringIO()))
        self.enterContext(warnings.catch_warnings(action="ignore"))  # advice on names, and on Dict spaces
        for name in self.host.games():
            about = self.host.load(name).describe()
            for players in {about["minPlayers"], about["maxPlayers"]}:
                with self.subTest(name, players=players):
                    rules = self.host.load(name, players=players)
                    api_test(AECEnv(rules, reach=4))
                    seed_test(lambda rules=rules: pickle.loads(pickle.dumps(AECEnv(rules, reach=4))))

    def test_the_example(self):
        with contextlib.redirect_stdout(io.StringIO()) as out:
            runpy.run_path(ROOT / "examples/hosts/python/aec_agents.py")
        self.assertRegex(out.getvalue(), r"^red gets \S+\ngreen gets \S+\n$")
