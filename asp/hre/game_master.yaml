load: []

actions:
  move(by):
    slots:
      from: {type: province}
      to: {type: province, new: true}
      units: {type: count, keys: unit, optional: true}
      leaders: {type: leader, shape: set, optional: true}
    wording: "{by} moves[ {units}][ under {leaders}] from {from} to {to}"
    help: Record a move that the base rules allow.
    clauses: [base.move]
    mail:
      phrases:
        - "move|march|~send|go|advance|transfer|shift|take|lead|bring|head|proceed|redeploy|ride|relocate|withdraw {to}"
        - "to {from} {to}"
        - "leave {from} {to}"
        - "pull {to}"
        - "follow {to}"
        - "fall|retreat back {from} {to}"
      words: command back alone
      cues: {from: from in at of out leave, to: to into towards for on, leaders: "under with by _\"s"}
  battle_losses(by, province):
    slots:
      units: {type: count, keys: unit, optional: true, help: "The losses by kind. One on a two-step unit flips it."}
      leaders: {type: leader, shape: set, optional: true}
    wording: "{by} loses in battle at {province}[: {units}]"
    help: Record losses that the base rules inflict.
    clauses: [base.battle]
    mail:
      phrases: ["~lose|casualty|kill|cost battle|combat|fight {province}", "casualty battle {province}"]
      words: take suffer be field
      traits: [report]
  income(by):
    slots: {amount: {type: money}}
    wording: "{by} receives {amount} crowns"
    help: Record income.
    clauses: [base.income]
    mail:
      phrases:
        - "bring|credit {amount} crown"
        - "tax bring|yield {amount}"
        - "receipt {amount}"
        - "tax give {amount}"
        - "deliver {amount} crown"
        - "get|add|tax {amount} crown"
        - "receive|collect|pocket|bank|income|earn|gain|revenue {amount}"
      words: crown be treasury bring yield tax total come book amount credit treasure silver fleet deliver ~collect
      cues: {amount: _crown}
      traits: [report]
  pay(by):
    slots: {amount: {type: money}}
    wording: "{by} pays {amount} crowns"
    help: Record maintenance, or another cost of the base rules.
    clauses: [base.income]
    mail:
      - phrases: ["~pay|upkeep|wage|maintenance|deduct {amount}"]
        words: crown be cost army treasury total come take owe out
        cues: {amount: _crown}
        traits: [report]
      - phrases:
          - "~pay|~send|~give|subsidy|subsidise|subsidize {payee} {amount}"
          - "gift|grant|subsidy {payee} {amount}"
          - "crown to {payee} {amount}"
          - "get|receive {by} {payee} {amount}"
          - "slip|donate|wire {payee} {amount}"
          - "lend|repay {payee} {amount}"
        words: crown ally gift get back owe cousin
        cues: {amount: _crown, payee: to for _get _receive, by: from}
        spare: {payee: power}
        then: {do: income, by: "{payee}", amount: "{amount}"}

news: [battle_losses]

says:
  already_there(province): the move starts and ends in {province}
  nothing_named: the step names no `units` and no `leaders`
  leader_not_there(leader, power, province): "{leader} is not with {power} in {province}"
  leader_is_elsewhere(leader, power, province): "{leader} is with {power} in {province}"
  fleet_too_small(power, count): "{power} has too few fleet points to lose {count}"
  too_few_crowns(power, amount): "{power} has too few crowns to pay {amount}"
