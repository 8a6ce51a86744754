% V.10: Peter the Great. The event runs while he is the heir.

%% V.10.pre.1
%% If RUS has had Peter the Great already, the event is used up, and no other is rolled in its place.
guards("V.10.pre.1", "V.10").
bars("V.10.pre.1", "V.10", mark_off_played, peter_came_before) :- peter_received.

%% V.10.events.1
%% Peter the Great, 9/9/9, succeeds the present monarch of RUS, with a normal roll for his reign.
%% He brings rules 53.10 to 53.12 into play.
sets("V.10.events.1", peter_received, true) :- begins("V.10").
in_force("V.10.events.1", peter_is_heir, until_the_tsar_dies) :- running("V.10").

peter_succeeds :- running("V.10"), dies("RUS").
tells("V.10.events.1", peter_accedes) :- peter_succeeds.
refers("V.10.events.1", peter_reign_roll) :- peter_succeeds.
ends("V.10.events.1", "V.10") :- peter_succeeds.

peter_rules_wait :- running("V.10"), reading(peter_rules_start, at_accession).
in_force("V.10.events.1", peter_rules_apply, for_good) :-
    took_effect("V.10"),
    not peter_rules_wait.
