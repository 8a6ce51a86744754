load: [set, note, settle]

actions:
  set:
    slots:
      fact: {type: text, optional: true, help: "A path into the state, as `missing` names it."}
      value: {type: data, optional: true, help: "Its value, as a state would write it."}
      facts: {type: data, optional: true, help: "Instead of those two: a piece of a state."}
    wording: "set[ {fact} to {value}][ {facts}]"
    help: State or correct facts.
    clauses: [kernel.set]
  note:
    slots:
      text: {}
      until: {type: turn, optional: true, help: The last turn in which it matters.}
    wording: "note[ until turn {until}]: {text}"
    help: Keep a matter of the base game on the agenda.
    clauses: [kernel.note]
  settle:
    slots:
      entry: {type: number, help: Its number in the journal.}
      text: {optional: true, help: How it was settled.}
    wording: "settle {entry}[: {text}]"
    help: Take a referral or a note off the agenda.
    clauses: [kernel.settle]
    mail:
      phrases: ["settle|close|do|deal|strike|tick|resolve entry|item|referral {entry}"]
      words: journal agenda number be can off
      cues: {entry: entry item referral number}
      traits: [report]

says:
  not_open(entry): the journal has no open entry {entry}
