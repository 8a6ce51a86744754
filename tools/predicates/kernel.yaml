# The source of docs/predicates.md. A test lays each `rule` over the setting, as the clause of an event, plays the
# orders of `play`, and looks for `gives` in the answer. `ask: odds` asks for the odds of the last order.
title: Every game
game: harbour
event: "1"
intro: >-
  The examples belong to event 1, The Fair, of this small game. Each stands under the event's first clause, "The fair
  comes to town."
setting: |
  game: {players: [Red, Blue], phases: [events, trade]}
  types:
    port: {words: [bergen, riga]}
    ware: {words: [fish, salt]}
    d6: {min: 1, max: 6}
    outcome: {words: [catch, empty_net]}
  facts:
    gold(player): {path: "gold/{player}", type: number, label: "the gold of {player}", fixed: true}
    storm: {path: storm, label: a storm rages, denial: the sea is calm, fixed: true}
  actions:
    sail(by, port):
      slots:
        crew: {type: number, optional: true}
        wares: {type: ware, shape: set, optional: true}
        cargo: {type: number, keys: ware, optional: true}
      phases: [trade]
      wording: "{by} sails to {port}"
      help: Sail. Clause sea.1 grants sail("Blue", riga), and nothing else.
      clauses: [sea.1]
    fish(by):
      slots: {roll: {type: d6, die: true}, bait: {type: d6, die: true, optional: true}, outcome: {optional: true}}
      wording: "{by} fishes[, rolling {roll}]"
      help: Fish. Clause sea.2 permits it.
      clauses: [sea.2]
  says:
    too_rough: the sea is too rough
    noted(what): "the harbour master notes {what}"
    toll: the toll
setting_rules: |
  %% sea.1
  %% Blue may sail to Riga.
  grants("sea.1", sail("Blue", riga)).
  %% sea.2
  %% Anyone may fish.
  permits("sea.2") :- do(fish).
state: {turn: 3, storm: true, gold: {Red: 5, Blue: 2}}

groups:
  Conditions:
    - is: bars(C, E, Outcome)
      means: >-
        A condition stops the event. The outcome is `reroll`, `mark_off`, `mark_off_played` or `mark_off_reroll`. If the
        text names none, write `unstated`, which is a gap. Two conditions that give different outcomes are a conflict.
      rule: bars(this, this_event, reroll) :- storm.
      gives: so the outcome is 're-roll'
    - is: guards(C, E); bars(C, E, Outcome, Reason)
      means: The same with a reason of your own. `guards` has the clause cited when the event occurs.
      rule: |
        guards(this, this_event).
        bars(this, this_event, mark_off, too_rough) :- storm.
      gives: The sea is too rough, so the outcome is 'mark off, not played'
    - is: declinable(C, E, Who)
      means: A player may refuse the event, which then counts as played. It brings the steps to accept and to decline.
      rule: declinable(this, this_event, "Red").
      play: ["Event 1: offered", Red declines the event]
      gives: is marked off and counts as played
    - is: repeatable(E)
      means: The event may occur again, however often it has been played.
      rule: repeatable(this_event).
      play: [Event 1, Event 1]
      gives: "LEGAL: 2 steps (2 legal)"

  Rolls and tables:
    - is: must(C, Who, Name); may(C, Who, Name)
      means: >-
        A player must, or may, take the [roll or choice](writing-rules.md#rolls-and-choices) of that name, once. Derive
        it from the position alone.
      declare: "rolls: {luck: {dice: d6, phase: events, for: luck}}"
      rule: |
        must(this, "Red", luck) :- running(this_event).
        may(this, "Blue", luck) :- running(this_event).
      play: [Event 1, Blue rolls 2 for luck, end turn]
      gives: Red must roll for luck before the events phase is over
    - is: table_row(C, Table, Low, High, Outcome); on_row(C)
      means: >-
        The clause is the row for these totals. `#inf` and `#sup` leave an end open, and the outcome is a word of your
        own. `on_row` holds when the step comes to that row, and is what the row's effects read. A total with no row is a
        gap, and one with two outcomes a conflict.
      declare: "rolls: {luck: {dice: 2d6}}"
      rule: |
        must(this, "Red", luck) :- running(this_event).
        table_row(this, luck, 7, #sup, windfall).
        adds(this, gold(Who), 3) :- on_row(this), step(roll_luck(Who)).
      play: [Event 1, "Red rolls 4, 5 for luck"]
      gives: The gold of Red rises by 3, to 8
    - is: modifier(C, Table, Why, Amount)
      means: It adds to the roll. `Why` is any word, which is shown with spaces, or a term under `says`.
      declare: "rolls: {luck: {dice: d6}}"
      rule: |
        must(this, "Red", luck) :- running(this_event).
        modifier(this, luck, the_storm, -2) :- storm.
      play: [Event 1, Red rolls 1 for luck]
      gives: -2 for the storm
    - is: consults(C, Table)
      means: A step of your own rolls on the table, with its slot `roll`. A declared roll needs no such rule.
      rule: |
        consults(this, nets) :- do(fish).
        table_row(this, nets, 1, 5, catch).
      play: ["Red fishes, rolling 6"]
      gives: The rules do not settle which row a total of 6 falls in
    - is: offers(C, Who, Name, Value)
      means: What a player can choose. A choice that is owed and has no value is a gap when its phase ends.
      declare: "choices: {berth: {among: port, phase: trade, for: a berth}}"
      rule: |
        must(this, "Red", berth) :- running(this_event).
        offers(this, "Red", berth, (bergen; riga)) :- not storm.
      play: [Event 1, end turn]
      gives: has nothing to choose from
    - is: decides(C, Outcome, Reason); total(N); final_outcome(Outcome)
      means: >-
        A table by hand: the result, against which a claimed `outcome` is checked, and the sum that is shown. Effects
        read `final_outcome`, which an override can steer. Add its outcomes to the type `outcome`.
      rule: |
        total(Roll + 1) :- do(fish), given(roll, Roll).
        decides(this, catch, noted(Total)) :- total(Total), Total > 3.
        adds(this, gold(Who), 1) :- step(fish(Who)), final_outcome(catch).
      play: ["Red fishes, rolling 3"]
      gives: -> catch (total 4)
    - is: imposed(Outcome)
      means: An override lets this claimed outcome stand in place of the table's.
      rule: |
        decides(this, empty_net, too_rough) :- do(fish), storm.
        tells(this, noted(Outcome)) :- imposed(Outcome).
      play: [{by: Red, do: fish, roll: 1, outcome: catch, override: Agreed}]
      gives: The harbour master notes catch
    - is: grounds(C, Reason)
      means: A line of the arithmetic, shown with the ruling.
      rule: grounds(this, noted(Roll)) :- do(fish), given(roll, Roll).
      play: ["Red fishes, rolling 2"]
      gives: "as: The harbour master notes 2"

  Durations:
    - is: lasts(C, E, Span)
      means: The event ends with the last turn of `turns(N)`. The turn in which it takes effect is the first.
      rule: lasts(this, this_event, turns(2)).
      play: [Event 1, end turn, end turn]
      gives: 1 (The Fair) is over
    - is: applies_for(C, E, Span); in_effect(C)
      means: >-
        The clause stands on the agenda for `turns(N)`, `while_running` or `for_good`, from the step after the event takes
        effect. `in_effect` holds meanwhile. Turns go on being counted if the event ends sooner.
      rule: |
        applies_for(this, this_event, turns(2)).
        adds(this, gold("Red"), 1) :- entering(trade), in_effect(this).
      play: [Event 1, end turn, end turn]
      gives: The gold of Red rises by 1, to 7
    - is: in_force(C, What, Until)
      means: >-
        A standing right, ban or bonus, for the agenda. `Until` is `through(turn(T))`, `while_lasts(E)`, `for_good` or
        a term of your own. It changes nothing by itself.
      rule: in_force(this, too_rough, while_lasts(this_event)) :- running(this_event).
      gives: The sea is too rough, while 1 lasts
    - is: at_stake(C, Who); at_stake(C, Who, What)
      means: >-
        The clause may yet bring this player something, or take it away. The player's briefing tells `What`, or else the
        clause's summary.
      rule: |
        at_stake(this, "Red") :- running(this_event).
        at_stake(this, "Blue", too_rough) :- running(this_event).
      ask: briefing
      gives: The fair comes to town
    - is: dormant(C, What)
      means: It is not `in_force` just now, but may be again. It is not told as ended.
      rule: |
        in_force(this, too_rough, for_good) :- running(this_event), storm.
        dormant(this, too_rough) :- running(this_event).
      play: [Event 1, set storm to false]
      gives: "LEGAL: 2 steps"

  The life of an event:
    - is: rolled(E)
      means: This step reports the event, whatever comes of it.
      rule: warns(this, too_rough) :- rolled(this_event), storm.
      gives: The sea is too rough
    - is: begins(E); ends(C, E)
      means: It takes effect in this step, rolled or accepted; it is over. An event runs until a clause ends it.
      rule: |
        adds(this, gold("Red"), 2) :- begins(this_event).
        ends(this, this_event) :- begins(this_event).
      gives: The gold of Red rises by 2, to 7
    - is: arms(C, E); starts(C, E); status(E, Status)
      means: >-
        It waits instead of starting; it is set off, which resets its details. The status is `unplayed`, `offered`,
        `armed`, `running`, `finished` or `cancelled`.
      rule: |
        arms(this, this_event) :- begins(this_event).
        starts(this, this_event) :- status(this_event, armed), entering(trade).
      play: [Event 1, end turn]
      gives: 1 (The Fair) takes effect
    - is: running(E); this_turn(E)
      means: It runs, from the step after it begins; it started in this turn.
      rule: invalid(this, too_rough) :- do(fish), running(this_event), this_turn(this_event).
      play: [Event 1, "Red fishes, rolling 2"]
      gives: The sea is too rough
    - is: took_effect(E); age(E, Turns)
      means: It is running or finished, and was not merely marked off; how many turns ago it started.
      rule: tells(this, noted(Age)) :- entering(events), took_effect(this_event), age(this_event, Age).
      play: [Event 1, end turn, end turn]
      gives: The harbour master notes 1
    - is: played(E, Times); since(E, Turn)
      means: How often it has been played; the turn in which it last started.
      rule: tells(this, noted(turn(Turn))) :- entering(trade), played(this_event, 1), since(this_event, Turn).
      play: [Event 1, end turn]
      gives: The harbour master notes turn 3

  Rights and duties:
    - is: grants(C, Action)
      means: A right. Derive it from the position alone. `options` lists it.
      rule: grants(this, sail("Red", bergen)) :- running(this_event).
      play: [Event 1, Red sails to bergen]
      gives: "LEGAL: 2 steps"
    - is: permits(C)
      means: This step is open to anyone, and is not listed.
      rule: permits(this) :- step(sail(_, bergen)).
      play: [Red sails to bergen]
      gives: "LEGAL: 1 step"
    - is: duty(C, Who, Task, Phase)
      means: Owed before the phase is left, and met by steps that C grants. Derive it only while it is open.
      rule: |
        duty(this, "Red", noted(a_voyage), trade) :- running(this_event).
        grants(this, sail("Red", bergen)) :- running(this_event).
        ends(this, this_event) :- under(this).
      play: [Event 1, end turn]
      gives: a voyage before the trade phase is over
    - is: pool(C, Action, Slot, Value); picks(C, Action, Slot, Fewest, Most)
      means: >-
        What a slot may hold, and how many. Without `picks` it needs one or more, so give it whenever the pool can be
        empty.
      rule: |
        grants(this, sail("Red", bergen)).
        pool(this, sail("Red", bergen), wares, (fish; salt)).
        picks(this, sail("Red", bergen), wares, 0, 1).
      play: [{by: Red, do: sail, port: bergen, wares: [fish, salt]}]
      gives: "`wares` takes at most 1"
    - is: pool(C, Action, Slot, Key, Value)
      means: The same for each entry of a map or a sequence.
      rule: |
        grants(this, sail("Red", bergen)).
        pool(this, sail("Red", bergen), cargo, fish, (2; 4)).
      play: [{by: Red, do: sail, port: bergen, cargo: {fish: 3}}]
      gives: "Fish: 3 is not among the choices"
    - is: range(C, Action, Slot, Low, High)
      means: The bounds of a number.
      rule: |
        grants(this, sail("Red", bergen)).
        range(this, sail("Red", bergen), crew, 1, Gold) :- gold("Red", Gold).
      play: [{by: Red, do: sail, port: bergen, crew: 9}]
      gives: "`crew` must be from 1 to 5"
    - is: range(C, Action, Slot, Key, Low, High)
      means: The bounds of each number in a map or a sequence. `picks` then bounds their sum.
      rule: |
        grants(this, sail("Red", bergen)).
        range(this, sail("Red", bergen), cargo, salt, 0, 2).
      play: [{by: Red, do: sail, port: bergen, cargo: {salt: 3}}]
      gives: must be from 0 to 2

  Objections:
    - is: unmet(C, Reason)
      means: The step fails a condition of C's own right. Another clause may still allow it.
      rule: |
        grants(this, sail("Red", bergen)).
        unmet(this, too_rough) :- step(sail("Red", bergen)), storm.
      play: [Red sails to bergen]
      gives: "why: The sea is too rough"
    - is: invalid(C, Reason)
      means: The step cannot be taken, whatever grants it.
      rule: invalid(this, too_rough) :- do(sail), storm.
      play: [Blue sails to riga]
      gives: "ILLEGAL: 1 step"
    - is: bans(C, Reason)
      means: C forbids the step. Against a right that another clause grants, this is a conflict.
      rule: bans(this, too_rough) :- do(sail), storm.
      play: [Blue sails to riga]
      gives: Sea.1 allows it and 1.pre.1 forbids it
    - is: overrides(Winner, Loser)
      means: It settles a clash of two clauses' answers, of their changes, or of a right and a ban.
      rule: |
        bans(this, too_rough) :- do(sail), storm.
        overrides(this, "sea.1").
      play: [Blue sails to riga]
      gives: "ILLEGAL: 1 step"
    - is: forbids(C, Reason)
      means: >-
        A ban on what the step brings about, which may read its effects. A follow-on step, a step of the clock or a
        rolled event that meets it is undecided.
      rule: forbids(this, too_rough) :- taken(fish(_)), storm.
      play: ["Red fishes, rolling 2"]
      gives: "ILLEGAL: 1 step"

  The step:
    - is: step(Action); do(Verb)
      means: The step in question, legal or not, as the term of its action or as its bare verb.
      rule: invalid(this, noted(Who)) :- do(sail), step(sail(Who, riga)).
      play: [Blue sails to riga]
      gives: The harbour master notes Blue
    - is: given(Slot, Value); mentions(Slot)
      means: A slot outside the term, with one atom for each member of a set; the step has that slot.
      rule: tells(this, noted(Crew)) :- mentions(crew), given(crew, Crew).
      play: [{by: Blue, do: sail, port: riga, crew: 4}]
      gives: The harbour master notes 4
    - is: given(Slot, Key, Value)
      means: An entry of a map or a sequence. A sequence's keys count from 1, and a zero in a map has no atom.
      rule: adds(this, gold("Blue"), Barrels) :- given(cargo, salt, Barrels).
      play: [{by: Blue, do: sail, port: riga, cargo: {salt: 3}}]
      gives: The gold of Blue rises by 3, to 5
    - is: taken(Action); permitted
      means: >-
        The step stands, unless it meets a ban. Effects read these and `under`. Of the objections, only `forbids` may
        depend on them.
      rule: adds(this, gold(Who), -1) :- permitted, taken(sail(Who, _)).
      play: [Blue sails to riga]
      gives: The gold of Blue falls by 1, to 1
    - is: under(C); granted(C)
      means: The step stands under that clause; the clause grants its term, whether or not the step is legal.
      rule: tells(this, noted(a_voyage)) :- granted("sea.1"), under("sea.1").
      play: [Blue sails to riga]
      gives: The harbour master notes a voyage
    - is: player(Who)
      means: >-
        Each type of names has such a predicate. Where a state may add names, stand-ins such as `unnamed(country, 1)`
        speak for all the others. A type of words has none.
      rule: adds(this, gold(Who), 1) :- begins(this_event), player(Who).
      gives: The gold of Blue rises by 1, to 3

  The clock:
    - is: entering(Phase); leaving(Phase)
      means: >-
        Steps of the clock, as is `step(end_turn)`. Name the phase literally, since phases that no rule names are
        skipped.
      rule: |
        tells(this, noted(the_opening)) :- entering(trade).
        tells(this, noted(the_close)) :- leaving(trade).
      play: [end turn]
      gives: The harbour master notes the close
    - is: during(Phase)
      means: The phase that the step is taken in, if its action has phases.
      rule: tells(this, noted(Phase)) :- during(Phase).
      play: [Blue sails to riga]
      gives: The harbour master notes trade
    - is: turn(Number); now(Turn)
      means: >-
        The state's `turn`, which may be unknown; the present turn, for comparing with `since` and other values of the
        type `turn`. `now` is nominal if the state has no `turn`.
      rule: tells(this, noted(turn(Now + 1))) :- begins(this_event), turn(3), now(Now).
      gives: The harbour master notes turn 4

  Effects:
    - is: sets(C, Fact, Value)
      means: >-
        A change. `any` as a key means every key, and `unknown` as the value forgets it. A flag, a table's row or a set's
        member is set to `true` or `false`. Two different values are a conflict.
      rule: sets(this, storm, false) :- begins(this_event).
      gives: The sea is calm
    - is: adds(C, Fact, Amount)
      means: A change to a number, known or not. One that takes it out of its type's range leaves the step undecided.
      rule: adds(this, gold("Blue"), -3) :- begins(this_event).
      gives: The gold of Blue would become -1, which cannot be
    - is: adds(C, Fact, Amount, Tag)
      means: The tag keeps apart equal amounts that one clause adds to one fact.
      rule: adds(this, gold("Red"), 1, (bergen; riga)) :- begins(this_event).
      gives: to 7
    - is: presets(C, Fact, Value)
      means: Bookkeeping that gives way to any `sets`.
      rule: presets(this, gold("Red"), 0) :- begins(this_event).
      gives: The gold of Red is now 0
    - is: tells(C, What); warns(C, What)
      means: An effect that no fact holds; a warning.
      rule: |
        tells(this, noted(the_fair)) :- begins(this_event).
        warns(this, too_rough) :- begins(this_event), storm.
      gives: "so: The harbour master notes the fair"
    - is: refers(C, What)
      means: A task for the table. It stays on the agenda until it is settled.
      rule: refers(this, summary(this)) :- begins(this_event).
      gives: "#1 The fair comes to town"
    - is: fulfils(C, What); fulfils(C)
      means: This step meets that referral of C's, or all of them, and so closes it.
      rule: |
        refers(this, toll) :- begins(this_event).
        fulfils(this, toll) :- taken(sail(_, _)).
        fulfils(this) :- taken(fish(_)).
      play: [Event 1, Blue sails to riga]
      gives: has been met, and is settled
    - is: then(C, Order, Action)
      means: >-
        A follow-on step, which sees this step's changes. Lower orders go first. Read it as `step(Action)`; it needs no
        declaration.
      rule: |
        adds(this, gold("Red"), 2) :- begins(this_event).
        then(this, 1, counting) :- begins(this_event).
        tells(this, noted(Gold)) :- step(counting), gold("Red", Gold).
      gives: The harbour master notes 7

  Questions and flaws:
    - is: asks(C, Question); answers(C, Question, Value); answer(Question, Value)
      means: >-
        Always ask, and answer only what the text answers. Two answers are a conflict and none is a gap, and either
        leaves the step undecided.
      rule: |
        asks(this, toll) :- begins(this_event).
        answers(this, toll, 2) :- asks(_, toll), not storm.
        adds(this, gold("Red"), -Toll) :- answer(toll, Toll).
      gives: The rules do not settle the toll
    - is: reading(Name, Choice)
      means: The choice in force. A reading that a rule tests also has `literal`, the text as written.
      declare: "readings: {fair_weather: {flaw: A storm may stop it., choices: {stops: It does., goes_on: It does not.}}}"
      rule: bars(this, this_event, reroll) :- storm, reading(fair_weather, stops).
      gives: fair_weather
    - is: breaks(C, Reason)
      means: The step does something absurd, and is undecided. The audit marks such a finding `declared`.
      rule: breaks(this, too_rough) :- begins(this_event), storm.
      gives: "UNDECIDED: 1 step"
    - is: impossible(C, Reason)
      means: An invariant of positions. A state that breaks it is bad input, and no unknown fact is taken to break it.
      rule: impossible(this, too_rough) :- storm, gold("Red", 0).
      play: [set gold.Red to 0]
      gives: the sea is too rough
    - is: leftover(C, Reason)
      means: Something that should have left the board. A state that surely holds it opens with a warning.
      rule: leftover(this, too_rough) :- storm, not running(this_event).
      play: [end turn]
      gives: The sea is too rough
    - is: is_unknown(Fact); wholly_unknown(Fact)
      means: >-
        The state does not know the fact, named by its keys alone; nor even that it is one of a few values. They hold
        only of a fact that a rule reads. Use them to keep a list short or a doubt from spreading, and never to decide a
        verdict. In an audit every fact is known.
      rule: refers(this, toll) :- begins(this_event), is_unknown(gold("Red")), wholly_unknown(gold("Red")), gold("Red", _).
      play: [set gold.Red to unknown, Event 1]
      gives: "#1 The toll"

  Odds:
    - is: face(Slot, Value); needless(Slot); upshot(What)
      means: >-
        A die's faces, if they are not its `range`, its `pool` or the values of its type; an optional die that this
        step does not roll; what the roll comes to, in place of the outcome of `decides`.
      rule: |
        face(roll, 1..3) :- do(fish).
        needless(bait) :- do(fish).
        upshot(noted(Roll / 3)) :- do(fish), given(roll, Roll).
      ask: odds
      play: [Red fishes]
      gives: 2/3
    - is: series(Goal, Supposition); series_ends(success); repeats_with(Slot); repeats_with(Slot, Value); repeats_with(Slot, Key, Value)
      means: >-
        The step can be repeated; this roll reaches the goal; the slots of the next step, which has the same term, dice
        and position. The first form of `repeats_with` gives a map that may be empty. With none of them the series has
        failed, and two values for one slot or key are a fault of the rules.
      declare: "actions: {fish(by): {slots: {crew: {type: number, optional: true}, cargo: {type: number, keys: ware, optional: true}}}}"
      rule: |
        needless(bait) :- do(fish).
        series(noted(a_six), too_rough) :- do(fish).
        series_ends(success) :- do(fish), given(roll, 6).
        repeats_with(cargo) :- do(fish).
        repeats_with(crew, 1) :- do(fish).
        repeats_with(cargo, salt, 1) :- do(fish).
      ask: odds
      play: [Red fishes]
      gives: 11/36
