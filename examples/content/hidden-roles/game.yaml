title: Hidden Roles
about: >-
  A town sends out missions, and spies among you want three to fail. The spies know each other.
  Each night the seer learns one player's side. If three missions succeed, the spies' chief has one guess at who the seer is.
players: 5-10

constants:
  goal: 3 # the missions that either side needs
  patience: 4 # the teams in a row that may be voted down
  team-sizes: {by-players: {5-6: [2, 2, 3, 3, 3], 7-8: [2, 3, 3, 4, 4], 9-10: [3, 3, 4, 4, 5]}}

zones:
  roles: {type: pile, shuffled: true, noun: role, label: Roles}
  PLAYER.role: {type: row, seen-by: owner, noun: role, label: Role}

tracks:
  succeeded: {min: 0, max: goal, label: Missions succeeded, look: {icon: 🏆}}
  failed: {min: 0, max: goal, label: Missions failed, look: {icon: 💥}}
  rejected: {min: 0, max: patience, label: Teams voted down, look: {icon: 👎}}

fields:
  team: {type: player, list: true, label: Team}

components:
  roles:
    into: roles
    label: Roles
    role: true
    list:
      - {id: citizen, name: Citizen, side: town, text: Keep the spies off the missions., look: {icon: 🏠, color: steelblue},
         copies: {by-players: {5: 2, 6-7: 3, 8: 4, 9-10: 5}}}
      - {id: seer, name: Seer, side: town, text: Each night you learn one player's side., look: {icon: 🔮, color: steelblue}}
      - {id: agent, name: Agent, side: spy, text: You know the spies. Spoil three missions., look: {icon: 🕶️, color: firebrick},
         copies: {by-players: {5-6: 1, 7-9: 2, 10: 3}}}
      - {id: chief, name: Chief, side: spy, text: "You know the spies. If the town wins, name the seer.", look: {icon: 🎩, color: firebrick}}

verbs:
  point:
    label: Point
    text: At night everyone points at another player, in secret. Only the seer's choice counts, and on the last night only the chief's.
    quiet: true
    fields: {at: {rule: another, secret: true, label: Player}}
  propose:
    label: Propose
    text: Name the team for the next mission.
    log: "{player} proposes {team}"
    fields: {team: team-size}
  vote:
    label: Vote
    text: The team goes if more than half say yes.
    log: "{player} votes {choice}"
    fields: [choice]
  serve:
    label: Serve
    text: Help the mission or spoil it, in secret. It fails if anyone spoils it.
    quiet: true
    fields: {deed: {secret: true}}

rules:
  the-round: Each round has a night, in which the seer learns one player's side. Then the leader proposes a team, and all vote on it.
  the-vote: A team goes if more than half vote yes. Otherwise the next player leads, and if four teams in a row are voted down the spies win.
  the-mission: A mission fails if anyone on it spoils it. All are told how many did, but not who.
  the-ending: The spies win when three missions have failed. When three have succeeded the town wins, unless the chief then points at the seer.
  another: You point at another player.
  team-size: A team has the size that its mission needs.
  loyal: {text: Only a spy may spoil a mission., why: you are on the town's side}

messages:
  look: You are the seer. Point at a player to learn their side.
  accuse: You are the chief. Point at the seer, and the spies win after all.
  pretend: It is night. Point at anyone. Your choice does nothing, but it hides whose does.
  choose-team: "You lead. Choose {size} players for the mission. You may be one of them."
  approve: "{leader} wants to send {team}. Do you agree? The votes are shown once all are in."
  on-mission: You are on the mission. Nobody will be told who did what.
  night: night falls, and everyone points at someone
  voted-down: the team is voted down
  succeeds: the mission succeeds
  fails: "the mission fails, spoilt by {spoilers} of the team"
  deadlock: the town cannot agree on a team
  sabotage: too many missions have failed
  seer-found: "the chief names {player}, who is the seer"
  seer-safe: "the chief names {player}, and the seer is safe"
