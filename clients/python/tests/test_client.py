"""Run by the Go tests in cmd/internal/hosttest, which set GRIMOIRE."""

import copy
import pickle
import random
import signal
import unittest
from pathlib import Path

from grimoire import REFEREE, DrawNeeded, Env, GrimoireError, Host, OtherRules, Refusal

EXAMPLES = Path(__file__).parents[3] / "examples"


class ClientTest(unittest.TestCase):
    def setUp(self):
        self.host = self.enterContext(Host(EXAMPLES))
        self.rules = self.host.load("shazamm", options={"mana": 20}, players=["Åsa", "Bo"])
        self.game = self.rules.start(seed=1)

    def test_a_refusal_names_its_rule(self):
        with self.assertRaises(Refusal) as caught:
            self.game.apply("Åsa", "play bid=21")
        self.assertEqual(caught.exception.rule, "bid")
        self.assertEqual(self.game.check("Åsa", "play bid=21"), caught.exception.data)
        self.assertIsNone(self.game.check("Åsa", "play bid=20"))

    def test_moves_by_index(self):
        # Twenty bids, with any of five spells and the bluff.
        self.assertEqual(self.game.count("Bo"), 20 * 2**6)
        [last] = self.game.legal_moves("Bo", 20 * 2**6 - 1)
        by_text = copy.deepcopy(self.game)
        by_text.apply("Bo", last)
        self.game.apply("Bo", 20 * 2**6 - 1, question=self.game.question("Bo")["id"])
        self.assertEqual(self.game.save(), by_text.save())

    def test_a_saved_game_outlives_its_host(self):
        self.game.apply("Bo", self.game.fallback("Bo"))
        saved, bundle = self.game.save(), self.rules.bundle()
        with Host() as other:
            restored = other.load_bundle(bundle).restore(saved)
            self.assertEqual(restored.question("Åsa"), self.game.question("Åsa"))
            self.assertEqual(restored.events("Bo"), self.game.log("Bo"))
            self.assertEqual(other.load_for(saved).players, ["Åsa", "Bo"])
            with self.assertRaises(OtherRules):
                other.load("shazamm", players=["Åsa", "Bo"]).restore(saved)
        self.assertRaisesRegex(GrimoireError, "closed", other.games)

    def test_samples_bots_and_undo(self):
        sample = self.game.sample("Bo", seed=1).game
        self.assertEqual(sample.text("Bo"), self.game.text("Bo"))
        self.assertNotEqual(sample.view(REFEREE), self.game.view(REFEREE))
        self.game.apply("Bo", self.game.bot_move("Bo", "mcts:5", seed=1))
        self.assertEqual(self.game.undo("Bo")[1:], (1, False, False))
        self.game.play(["random", "random"], seed=1)
        [report] = self.host.validate(self.game.record(REFEREE))
        self.assertEqual((report["verdict"], report["result"]), ("valid", self.game.result))

    def test_a_step_tells_one_seat_what_it_needs(self):
        game = self.host.load("kuhn-poker").start(host_chance=True, draws=["3", "1"])
        first = game.step("red")
        self.assertEqual((first.view, first.question), (game.view("red"), game.question("red")))
        self.assertRaises(Refusal, game.step, "green", "bet")
        self.assertIsNone(game.step("red", "bet", cursor=first.cursor).question)
        self.assertEqual(game.asked, ["green"])
        game = game.undo().game
        last = game.step("red", 1, cursor=first.cursor, bots=[None, "random"], seed=1)
        self.assertEqual((last.events[0]["text"], game.result["winners"]), ("red bets", ["red"]))

    def test_limits(self):
        limits, bundle = {"moves": 1}, self.rules.bundle()
        for rules in (
            self.host.library(limits=limits).load("shazamm"),
            self.host.load_bundle(bundle, limits=limits),
        ):
            with self.assertRaises(GrimoireError) as caught:
                rules.start(seed=1).play(["random", "random"], seed=1)
            self.assertEqual(caught.exception.data["limit"], "moves")

    def test_the_host_decides_chance(self):
        kuhn = self.host.load("kuhn-poker")
        with self.assertRaises(DrawNeeded) as caught:
            kuhn.start(host_chance=True)
        low, _, high = (outcome["id"] for outcome in caught.exception.data["outcomes"])
        game = kuhn.start(host_chance=True, draws=[low, high])
        game.apply("red", "bet")
        game.apply("green", "bet")
        self.assertEqual(game.result["payoffs"], [-2, 2])

    def test_a_library_of_files(self):
        library = self.host.library({"content/shazamm/variants/poor.yaml": "options: {mana: 3}"})
        self.assertIn("poor", [variant["id"] for variant in library.variants("shazamm")])
        self.assertEqual(library.load("shazamm", variants=["poor"]).start().count("red"), 3 * 2**6)

    def test_a_game_is_told_in_another_language(self):
        rules = self.host.load("shazamm")
        game = rules.start()
        german = game.told_by(self.host.translate(rules, "de"))
        self.assertEqual(german.rules.fingerprint, rules.fingerprint)
        self.assertIn("Feuerwand: 10", german.text())
        self.assertIn("Wall: 10", game.text())

    def test_a_dropped_game_is_released(self):
        handle = self.game.clone()._handle
        self.host.games()
        with self.assertRaisesRegex(GrimoireError, "no game has the handle"):
            self.host._connection.call("game.state", game=handle)

    def run_episode(self, env, seed):
        env.reset(seed=seed)
        ends = {}
        for agent in env.agent_iter():
            observation, reward, terminated, truncated, _ = env.last()
            self.assertEqual(observation["observation"]["viewer"], agent)
            if terminated or truncated:
                ends[agent] = reward, terminated
            env.step(None if terminated or truncated else env.action_space(agent).sample())
        return ends

    def test_the_environment_pays_each_agent_once_and_repeats(self):
        for name in "kuhn-poker", "oshi-zumo", "turnier":
            env = Env(self.host.load(name))
            ends, saved = self.run_episode(env, 3), env.game.save()
            self.assertEqual(list(ends.values()), [(payoff, True) for payoff in env.game.result["payoffs"]])
            self.run_episode(env, 3)
            self.assertEqual(env.game.save(), saved)

    def test_a_copied_environment_is_independent(self):
        env = Env(self.rules)
        env.reset()
        copy.deepcopy(env).step(0)
        self.assertEqual(env.game.move_count, 0)
        env.step(0)
        self.assertEqual(env.agent_selection, "Bo")

    def test_the_environment_truncates(self):
        ends = self.run_episode(Env(self.host.load("tic-tac-toe"), max_moves=3), 1)
        self.assertEqual(ends, {"red": (0, False), "green": (0, False)})

    def test_deals_do_not_depend_on_what_is_played(self):
        def deals(play):
            env, dealt = Env(self.rules), []
            for seed in 4, None, None:
                env.reset(seed=seed)
                dealt.append(env.game.save())
                play(env)
            return dealt

        dealt = deals(lambda env: env.step(env.action_space("Åsa").sample()))
        self.assertEqual((deals(lambda env: None), len(set(dealt))), (dealt, 3))
        released = self.rules.start(4), self.rules.start(random.Random(4).getrandbits(63))
        self.assertEqual(dealt[:2], [game.save() for game in released])

    def test_a_pickled_environment_outlives_its_host(self):
        env = Env(self.host.library(limits={"moves": 3}).load("shazamm"))
        env.reset(seed=1)
        env.step(5)
        pickled = pickle.dumps(env)
        env.step(env.action_space("green").sample())
        saved = env.game.save()
        self.host.close()
        env = pickle.loads(pickled)
        env.step(env.action_space(env.agent_selection).sample())
        self.assertEqual(env.game.save(), saved)
        self.assertRaisesRegex(GrimoireError, "does not end", env.game.play, ["random", "random"], 1)

    def test_describe_gives_zones_tracks_and_dice(self):
        about = self.rules.describe()
        self.assertIn(
            {"id": "PLAYER.hand", "label": "Hand", "type": "hand", "seenBy": "owner"}, about["zones"]
        )
        [mana] = (track for track in about["tracks"] if track["id"] == "PLAYER.mana")
        self.assertEqual((mana["min"], mana["max"]), (0, 20))
        [board] = self.host.load("tic-tac-toe").describe()["zones"]
        self.assertEqual((board["columns"], board["rows"], board["cells"][:2]), (3, 3, ["a1", "b1"]))
        self.assertEqual(self.host.load("pig").describe()["dice"][0]["faces"], list("123456"))

    @unittest.skipUnless(hasattr(signal, "setitimer"), "it needs a timer that sends a signal")
    def test_ctrl_c_stops_a_long_call(self):
        self.addCleanup(
            signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, signal.default_int_handler)
        )
        saved = self.game.save()
        with self.assertRaises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            self.game.play(["mcts:1h", "mcts:1h"])
        self.assertEqual((self.game.save(), self.game.move_count), (saved, 0))

    def test_ctrl_c_in_the_middle_of_a_line(self):
        connection, env = self.host._connection, Env(self.rules)
        env.reset()

        def interrupt(name, in_part):
            def once(*args):
                delattr(connection, name)
                in_part(*args)
                raise KeyboardInterrupt

            setattr(connection, name, once)

        interrupt("_send", lambda lines: connection._send(lines[:-9]))
        self.assertRaises(KeyboardInterrupt, env.step, 0)
        self.assertEqual((env.game.move_count, env.agent_selection), (0, "Åsa"))
        interrupt("_receive", lambda: connection._replies.read(9))
        self.assertRaises(KeyboardInterrupt, env.step, 0)
        self.assertEqual((env.game.move_count, env.agent_selection), (1, "Bo"))
