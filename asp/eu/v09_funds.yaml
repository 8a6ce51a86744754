serves: [V.9]
load: [named, offered, running, finished]
needs: [v09_colbert, base/money]
surveys: {}

types:
  ducats: {min: 1, max: 9999}
  grant_spent: {min: 0, max: 19999, samples: [149, 150]}
  versailles_account: {min: 0, max: 19999, samples: [299, 300]}
  grant_purchase: {words: [warships, transports, infantry, cavalry, artillery, fortifications]}

facts:
  colbert_grant_spent:
    path: events/V.9/grant_spent
    type: grant_spent
    default: 0
    label: the part of its 150d for warships that FRA has spent
  versailles_paid:
    path: events/V.9/versailles_paid
    type: versailles_account
    initial: 0
    quiet: true
    label: the sum paid so far for Versailles
  versailles_rewarded:
    path: events/V.9/versailles_rewarded
    default: false
    quiet: true
    label: FRA has had its 100 VP for Versailles
    denial: FRA has not had its 100 VP for Versailles

actions:
  spend_grant(by):
    slots:
      amount: ducats
      units: {type: grant_purchase, help: What the money buys.}
    phases: [administration]
    wording: "{by} spends {amount}d of its grant on {units}"
    help: Spend the money that V.9 sets aside for warships. It never enters the treasury.
    clauses: [V.9.administration.2]
    mail:
      phrases: ["grant|allowance {units}", "colbert money|fund|ducat {units}"]
      if_open: ["~pay|~buy|use|go {amount} {units}", "{amount} {units}"]
      words: ~pay ~buy ~all go money fund free naval ducat worth new get be shipbuilding
      cues: {amount: _ducat}
      values: {units: {warships: ship navy warship}}
  pay_versailles(by):
    slots:
      amount: ducats
    phases: [administration]
    wording: "{by} pays {amount}d for Versailles"
    help: Pay towards the palace of Versailles.
    clauses: [V.9.administration.6]
    mail:
      phrases: ["versailles|palace {amount}", "~pay versailles|palace", "~pay be|remain versailles|palace"]
      words: >-
        ~pay ~send go get receive palace chateau build construction work ducat another more further last final
        instalment installment fund project finish complete treasury balance figure aside round off builder mason grant
      doubts: be remain
      cues: {amount: _ducat}
      traits: [once]

readings:
  colbert_unspent_grant:
    clauses: [V.9.administration.2]
    flaw: The text does not say what becomes of the part of the 150d that is not spent.
    choices:
      lost: It never enters the treasury, and is lost at the end of the turn.
  versailles_window:
    clauses: [V.9.administration.6]
    flaw: The six turns are the "next" ones yet include the first; the sum may have to be exact; no time is set for the VP.
    choices:
      on_reaching: They are the turn of the event and five more. The VP come once, as soon as 300d or more are paid.
  versailles_idle_payment:
    clauses: [V.9.administration.6]
    flaw: The text does not say whether FRA may pay when the six turns are over, or the palace is finished.
    choices:
      wasted: It may, with a warning. The money is lost and earns nothing.
      refused: It may not.

says:
  warship_grant: FRA has a grant of 150d to spend on warships
  versailles_prize: FRA gains 100 VP if its payments for Versailles reach 300d
  versailles_account(total): FRA has now paid {total}d of the 300d
  versailles_rewarded_before: >-
    FRA has had its 100 VP for Versailles, and gains none now. If it has not, first set `events.V.9.versailles_rewarded`
    to false
  versailles_too_late: the six turns for building Versailles are over, so a payment earns nothing
  versailles_is_finished: Versailles is paid for, so a further payment earns nothing
