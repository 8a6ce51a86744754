load: [always]
surveys: {}

actions:
  declare_war(by, cb):
    slots:
      against: {type: country, shape: set}
      cb: {type: event, optional: true, help: "The event whose CB is used. Left out: none."}
    phases: [diplomacy]
    wording: "{by} declares war on {against}[ using {cb}]"
    help: Declare war, with an event's CB or under the base rules.
    clauses: [base.declaration]
    mail:
      - phrases:
          - "declare|declaration|wage|make|go|start|open|launch|begin|commence war|hostility"
          - "declare {against}"
          - "war {against}"
          - "use|invoke|exercise|activate|play|attack|invade cb"
          - "attack|invade {against} {cb}"
          - "add cb {against}"
        in_conditions: ["attack|invade {against}"]
        words: >-
          cb free event invoke claim grant give provide attack get ~take together rely confer reason justification
          pretext alliance formal regular list
        doubts: want trade
        new: war hostility
        cues: {against: on against to at attack war add, cb: use with under over via per through from by for _cb event}
      - phrases: ["war cb {against}", "atwar {against} {cb}"]
        words: free event invoke be
        new: war
        cues: {against: with, cb: use with under via per from by _cb}
  join_war(by, ally):
    slots:
      ally: country
      against: {type: country, shape: set}
    phases: [events, diplomacy]
    wording: "{by} joins {ally} against {against}"
    help: Answer an ally's call, and enter its war.
    clauses: [base.call]
    mail:
      - phrases:
          - "join|intervene|enter {ally}"
          - "join|intervene|enter war"
          - "come|go|stand|fight side|aid|alongside|defence"
          - "come|side {ally} {against}"
          - "answer|honour|heed|~accept call"
          - "follow|march|side {ally} {against}"
          - "stand|enter {ally} {against}"
          - "back|support {ally} war {against}"
        words: >-
          war side ally alliance call arm aid help support defence fight come answer honour conflict full follow march
          along
        cues:
          ally: "with alongside beside of for join support help _side _\"s _call _aid follow by back"
          against: against on
        spare: {cause: event}
      - phrases: ["call|bring|ask {by} {against}", "call|bring {by} war", "activate|mobilise {by} {against}"]
        words: war ally join arm side help up
        subject: ally
        cues: {by: call bring ask on activate mobilise in up, against: against with}
  report_war:
    slots:
      attackers: {type: country, shape: set, new: true}
      defenders: {type: country, shape: set, new: true}
      cause: {type: event, optional: true, help: The event that the war belongs to.}
    wording: "war between {attackers} and their enemies {defenders}[ caused by {cause}]"
    help: The game master reports a war that has begun in the base game.
    clauses: [base.report]
    mail:
      - phrases: [war between, "war break|erupt|begin|start|report|new {attackers} {defenders}"]
        words: out base game be there go
        cues: {attackers: between attacker _attack, defenders: and against defender attack enemy}
        traits: [report]
      - phrases: ["attack|invade {attackers} {defenders}", "go|declare war {attackers} {defenders}"]
        words: base game news have
        cues: {attackers: _attack _invade _go _declare _have, defenders: attack invade on with against}
        traits: [report]

says:
  free: free CB
  ordinary: CB
  holds_cb(holder, kind, target): "{holder} has a {kind} against {target}"
  uses_cb(holder, kind): "{holder} uses its {kind}"
  no_target: "`against` names nobody"
  already_at_war(country, enemy): "{country} is already at war with {enemy}"
  holds_no_cb(holder, event, rule): "{holder} holds no CB from {event} now. {rule}"
  event_gives_no_cb(holder, event): event {event} gives {holder} no CB
  cb_unused(holder, event, target): "{holder} holds a CB from {event} against {target}, but the step does not name it"
  cost_of_war(country, enemy): "{country} declares war on {enemy} without an event's CB: apply the base rules' costs"
  ally_not_at_war(ally, enemy): "{ally} is not at war with {enemy}"
  check_the_call(country, ally): "{country} joins {ally}: check the call of allies under the base rules"
  joins_an_enemy(country, ally): "{country} joins {ally} as an ally, yet is at war with it"
