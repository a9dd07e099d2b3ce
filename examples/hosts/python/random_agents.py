"""Two random agents play ShaZamm! through the environment."""

from grimoire import Env, Host

with Host() as host:
    env = Env(host.load("shazamm", options={"mana": 20}))
    env.reset(seed=7)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        if terminated or truncated:
            print(agent, "gets", reward)
            env.step(None)
        else:
            env.step(env.action_space(agent).sample())
    print(host.validate(env.game.save())[0]["verdict"])
