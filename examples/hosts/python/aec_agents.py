"""Two agents pick at random in ShaZamm!, through PettingZoo's API."""

from grimoire import Host
from grimoire.aec import AECEnv

with Host() as host:
    env = AECEnv(host.load("shazamm"))
    env.reset(seed=7)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        if terminated or truncated:
            print(agent, "gets", reward)
            env.step(None)
        else:
            env.step(env.action_space(agent).sample(observation["action_mask"]))
