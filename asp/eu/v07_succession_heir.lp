% V.7: who inherits the Spanish throne.

%% V.7.diplomacy.1
%% SPA must name an heir to its throne.
throne_has_heir :- succession_heir(_).
throne_is_vacant :- succession_fresh, not throne_has_heir.
throne_has_nominee :- succession_nominee(_).
heir_wanted :- throne_is_vacant, not throne_has_nominee.
duty("V.7.diplomacy.1", "SPA", name_an_heir, diplomacy) :- heir_wanted.
grants("V.7.diplomacy.1", name_heir("SPA", Country)) :- heir_wanted, country(Country).

unmet("V.7.diplomacy.1", heir_is_settled(Heir)) :- do(name_heir), spanish_heir(Heir).
unmet("V.7.diplomacy.1", answer_is_awaited(Nominee)) :- do(name_heir), throne_offered(Nominee).

heir_proposed(Country) :- granted("V.7.diplomacy.1"), step(name_heir(_, Country)).
heir_named(Country) :- step(name_heir(_, Country)).
is_catholic(Country) :- faith(Country, (counter_reform; conciliatory)).

%% V.7.diplomacy.1a
%% The heir may be a catholic player.
invalid("V.7.diplomacy.1a", not_catholic(Power)) :-
    heir_proposed(Power),
    major(Power),
    not is_catholic(Power).
invalid("V.7.diplomacy.1a", own_heir) :-
    heir_proposed("SPA"),
    reading(succession_spain_as_heir, another_power).
% Else an heir that the state leaves out might be SPA.
impossible("V.7.diplomacy.1a", own_heir) :- succession_heir("SPA"), reading(succession_spain_as_heir, another_power).
impossible("V.7.diplomacy.1a", own_heir) :- succession_nominee("SPA"), reading(succession_spain_as_heir, another_power).
sets("V.7.diplomacy.1a", succession_nominee, Power) :- heir_named(Power), major(Power).
tells("V.7.diplomacy.1a", throne_is_offered(Power)) :- heir_named(Power), major(Power).

%% V.7.diplomacy.1b
%% The heir may be the Habsburgs.
invalid("V.7.diplomacy.1b", is_eliminated("Habsburgs")) :- heir_proposed("Habsburgs"), eliminated("Habsburgs").
inherits("V.7.diplomacy.1b", "Habsburgs") :- heir_named("Habsburgs").

%% V.7.diplomacy.1c
%% The heir may be any other catholic minor that is at peace.
lesser_heir_proposed(Minor) :-
    heir_proposed(Minor),
    minor(Minor),
    Minor != "Habsburgs".
invalid("V.7.diplomacy.1c", not_catholic(Minor)) :- lesser_heir_proposed(Minor), not is_catholic(Minor).
invalid("V.7.diplomacy.1c", is_at_war(Minor)) :- lesser_heir_proposed(Minor), at_war(Minor).
invalid("V.7.diplomacy.1c", is_eliminated(Minor)) :- lesser_heir_proposed(Minor), eliminated(Minor).
invalid("V.7.diplomacy.1c", outside_europe(Nation)) :- lesser_heir_proposed(Nation), Nation = ("China"; "Iroquois").
invalid("V.7.diplomacy.1c", portugal_is_spanish) :- lesser_heir_proposed("Portugal"), portugal_is_annexed.
invalid("V.7.diplomacy.1c", no_german_empire) :- lesser_heir_proposed("German Empire"), not german_empire.
inherits("V.7.diplomacy.1c", Minor) :-
    heir_named(Minor),
    minor(Minor),
    Minor != "Habsburgs".

%% V.7.diplomacy.2
%% A player may turn the throne down. It must then stay out of the war, and its objectives for this event can
%% only count against it.
throne_offered(Power) :- throne_is_vacant, succession_nominee(Power).
duty("V.7.diplomacy.2", Power, answer_for_the_throne(Power), diplomacy) :- throne_offered(Power).
grants("V.7.diplomacy.2", (accept_inheritance(Power); decline_inheritance(Power))) :- throne_offered(Power).
sets("V.7.diplomacy.2", succession_nominee, none) :- under("V.7.diplomacy.2").
inherits("V.7.diplomacy.2", Power) :- taken(accept_inheritance(Power)).

throne_declined(Power) :- taken(decline_inheritance(Power)).
sets("V.7.diplomacy.2", succession_declined(Power), true) :- throne_declined(Power).
refers("V.7.diplomacy.2", objectives_count_only_against(Power)) :- throne_declined(Power).
invalid("V.7.diplomacy.2", has_declined_the_throne(Power)) :- heir_proposed(Power), succession_declined(Power).

asks("V.7.diplomacy.2", who_inherits_instead) :- under("V.7.diplomacy.2").
answers("V.7.diplomacy.2", who_inherits_instead, nobody) :- taken(accept_inheritance(_)).
answers("V.7.diplomacy.2", who_inherits_instead, Way) :-
    throne_declined(_),
    reading(succession_after_refusal, Way),
    Way != literal.
inherits("V.7.diplomacy.2", "Habsburgs") :- answer(who_inherits_instead, habsburgs_inherit).

% Only a player can decline, and one whom the game master lets inherit after all is in the war.
stands_aside(Power) :-
    running("V.7"),
    succession_declined(Power),
    major(Power),
    not spanish_side(Power).
in_force("V.7.diplomacy.2", must_stay_out(Power), while_lasts("V.7")) :- stands_aside(Power).
forbids("V.7.diplomacy.2", declined_so_stays_out(Power)) :-
    stands_aside(Power),
    goes_to_war(Power, Target),
    spanish_side(Target),
    not war_of_another_event.
war_of_another_event :- claims_cb(_, Event), Event != "V.7".
war_of_another_event :- do(annex), starts_war(_, _, _, "V.3").
war_of_another_event :- given(cause, Event), Event != "V.7".
forbids("V.7.diplomacy.2", declined_so_stays_out(Power)) :-
    stands_aside(Power),
    starts_war(_, Power, _, "V.7").
overrides("V.7.diplomacy.2", Clause) :-
    granted(Clause),
    enters_war(Power, _),
    kept_out(Power).

%% V.7.diplomacy.3 [heading]
%% The rest depends on the heir: case A for a player, case B for the Habsburgs, case C for another minor.
sets(Clause, succession_heir, Heir) :- inherits(Clause, Heir).
tells(Clause, heir_is_now(Heir)) :- inherits(Clause, Heir).
then(Clause, 1, succession_case_opens) :- inherits(Clause, _).
