load: [always]

facts:
  fleet_owes(power, cause):
    path: powers/{power}/fleet_losses/[cause]
    default: false
    label: "{power} owes a fleet point to {cause}"
    fixed: true
    quiet: true

actions:
  lose_fleet(by, province):
    slots:
      province: {optional: true, help: "Left out: a point that is in no stack."}
    wording: "{by} loses a fleet point[ in {province}]"
    help: Choose the fleet point that an event takes.
    clauses: [base.fleet]
    mail:
      phrases: [~lose fleetpoint, "fleetpoint come|strike off"]
      if_open: ["~lose fleet|ship|naval", ~lose point fleet]
      words: pirate take
      cues: {province: in at from}
      spare: {cause: event}
      traits: [report]

says:
  must_lose_point(power): "{power} must choose a fleet point to lose"
  loses_unseen_point(power): "{power} loses a fleet point to its force pool, if it has one (its strength is unknown)"
  no_point_to_lose(power): "{power} is to lose a fleet point, and has none"
  point_comes_first(power): "{power} must first choose the fleet point that it already owes"
