% V.17: De Witt. His appointment, term and dismissal are in v15_v17_ministers.

%% V.17.events.3
%% In the last two turns of De Witt's term, the survival test of HOL's monarch is at +1. If he dies in them,
%% De Witt goes too, before the new monarch is chosen.
de_witt_in_last_turns :-
    minister_turns_left("V.17", Left),
    Left < 2,
    not this_turn("V.17").
in_force("V.17.events.3", survival_modifier, while_lasts("V.17")) :- de_witt_in_last_turns.
breaks("V.17.events.3", survival_test_is_past) :-
    minister_gets_term("V.17.events.1", Term),
    Term <= 2,
    reading(de_witt_short_term, literal).

grants("V.17.events.3", roll_survival("HOL")) :- de_witt_in_last_turns.
unmet("V.17.events.3", survival_already_rolled) :-
    step(roll_survival("HOL")),
    de_witt_tested(Now),
    now(Now).
de_witt_test(Roll + 1) :- under("V.17.events.3"), given(roll, Roll).
total(Total) :- de_witt_test(Total).
grounds("V.17.events.3", survival_modifier_applies) :- de_witt_test(_).
refers("V.17.events.3", look_up_survival(Total)) :- de_witt_test(Total).
sets("V.17.events.3", de_witt_tested, Now) :- de_witt_test(_), now(Now).

de_witt_fall :- de_witt_in_last_turns, dies("HOL").
tells("V.17.events.3", de_witt_falls) :- de_witt_fall.
fulfils("V.17.events.3") :- de_witt_fall.
sets("V.17.events.3", de_witt_fell, Now) :-
    de_witt_fall,
    now(Now).
invalid("V.17.events.3", survival_test_after_death) :-
    step(roll_survival("HOL")),
    not running("V.17"),
    de_witt_fell(Now),
    now(Now).
ends("V.17.events.3", "V.17") :- de_witt_fall.
answers("V.17.events.3", basis_for_successor("HOL"), usual_basis) :- de_witt_fall.
overrides("V.17.events.3", "V.17.events.2") :- reading(de_witt_late_death, leaves_first).
overrides("V.17.events.2", "V.17.events.3") :- reading(de_witt_late_death, values_used).

%% V.17.administration.1
%% In each turn of De Witt's in which HOL is at war, its basic force is higher by F- and A+.
de_witt_at_war :- in_office("V.17"), at_war("HOL").
in_force("V.17.administration.1", de_witt_basic_force, through(turn(Now))) :- de_witt_at_war, now(Now).
tells("V.17.administration.1", de_witt_basic_force) :- entering(administration), de_witt_at_war.

%% base.survival
%% Any other survival test is a matter for the base rules.
permits("base.survival") :- do(roll_survival), not granted("V.17.events.3").
refers("base.survival", look_up_survival(Roll)) :- under("base.survival"), given(roll, Roll).
total(Roll) :- under("base.survival"), given(roll, Roll).
