load: []
needs: [base/territory]
surveys: {}

types:
  peace_result: {words: [victory, defeat, white]}
  peace_level: {min: 0, max: 5}

actions:
  make_peace(by):
    slots:
      with: {type: country, shape: set, help: The enemies with which peace is made.}
      result: {type: peace_result, help: How the war ends for `by`.}
      allies: {type: country, shape: set, optional: true, help: Others who make this peace on the side of `by`.}
      level: {type: peace_level, optional: true}
      unconditional: {type: flag, optional: true, help: The loser surrenders unconditionally.}
      enforced: {type: flag, optional: true, help: The base rules forced the surrender.}
      informal: {type: flag, optional: true}
      cede: {type: country, keys: province, optional: true, help: "Provinces, each with its new owner."}
    phases: [peace]
    wording: "{by} makes peace with {with}: {result}"
    help: Report a peace. Its level and terms are the table's, unless an event fixes them.
    clauses: [base.peace]
    mail:
      - phrases:
          - "peace {with}"
          - "peace {result}"
          - "surrender|capitulate"
          - "~lose|win war"
          - "defeat|victory|win|lose {level} {with}"
          - "impose|force peace"
          - "lose|defeat {level} {with}"
          - "cede|hand lose|defeat {with}"
          - "concede {with}"
          - "end war {with} {result}"
          - "sign {with} {result}"
          - "settle|sign {with} {result}"
          - "close war {with} {result}"
        words: >-
          sign conclude agree settle end war treaty level term result be ~give ~take province ally condition side major
          become pass favour impose sue finish close record hostility cease basis ~accept admit have change hand receive
          separate
        doubts: offer propose want seek ask
        cues:
          with: with and to against over on
          allies: and alongside ally together
          level: level at _level _peace _victory _defeat
          cede: to
        values:
          result:
            victory: victory win winner victor victorious impose
            defeat: defeat lose loss loser surrender capitulate concede beaten
            white: white
          enforced: {"yes": enforced forced}
      - phrases: ["surrender|capitulate|concede|lose {by} {with}"]
        words: peace sign defeat level war ~give province become
        subject: with
        cues: {by: to against for, level: level at _level _peace _defeat, cede: to}
        values: {result: {victory: surrender capitulate concede lose victory win}}

says:
  no_enemy_named: "`with` names nobody"
  on_both_sides(country): "{country} stands on both sides of the peace"
  not_a_belligerent(country): "{country} is at war with nobody on the other side"
  white_yet_won: a white peace has no surrender and moves no province
  cedes_anothers(province): "{province} is owned by nobody who makes this peace"
