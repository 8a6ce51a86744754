% V.1: the War of Devolution.

%% V.1.pre.1
%% The event needs FRA at peace, at home and abroad. If it is not, roll again.
guards("V.1.pre.1", "V.1").
bars("V.1.pre.1", "V.1", reroll, Why) :- embroiled("FRA", Why).

%% V.1.diplomacy.1
%% This turn FRA has a free CB against one owner of Nord, Artois, Flandre or Hainaut. Unused, it ends the event.
devolution_claim("Nord"; "Artois"; "Flandre"; "Hainaut").
devolution_fresh :- running("V.1"), this_turn("V.1").
devolution_attacked(Victim) :- running("V.1"), devolution_victim(Victim).
devolution_launched :- devolution_attacked(_).

devolution_owner(Owner) :- devolution_claim(Province), owner(Province, Owner).
devolution_target(Owner) :- devolution_owner(Owner), not devolution_spares(Owner).
devolution_spares("FRA") :- reading(devolution_own_provinces, not_a_target).
casus_belli("V.1.diplomacy.1", "V.1", "FRA", Target, free, through(turn(Now))) :-
    devolution_fresh,
    not devolution_launched,
    devolution_target(Target),
    now(Now).
one_target_only("V.1.diplomacy.1").
cb_source("V.1.diplomacy.1", "V.1", "FRA").
unmet("V.1.diplomacy.1", cb_already_used(Victim)) :-
    claims_cb("FRA", "V.1"),
    devolution_attacked(Victim).
sets("V.1.diplomacy.1", devolution_victim, Target) :- cb_used("V.1.diplomacy.1", _, _, Target).

% A war that was typed in need not name its cause: the one with the victim is the event's.
event_war("V.1", "FRA", Enemy) :-
    running("V.1"),
    caused_by("V.1", "FRA", Enemy).
event_war("V.1", "FRA", Victim) :-
    devolution_attacked(Victim),
    enemies("FRA", Victim),
    not has_cause("FRA", Victim),
    not devolution_victim_settled.
lasts_with_its_war("V.1", "V.1") :- running("V.1").

devolution_forgone :-
    leaving(diplomacy),
    devolution_fresh,
    not devolution_launched.
asks("V.1.diplomacy.1", whether_v1_is_played) :- leaving(diplomacy), devolution_fresh.
answers("V.1", whether_v1_is_played, fought) :- asks(_, whether_v1_is_played), devolution_launched.
answers("V.1.diplomacy.1", whether_v1_is_played, Fate) :-
    devolution_forgone,
    reading(devolution_unused_cb, Fate),
    Fate != literal.
tells("V.1.diplomacy.1", cb_went_unused) :- devolution_forgone.
ends("V.1.diplomacy.1", "V.1") :- devolution_forgone.
sets("V.1.diplomacy.1", devolution_declined, true) :- answer(whether_v1_is_played, played).
sets("V.1.diplomacy.1", status("V.1"), unplayed) :- answer(whether_v1_is_played, unplayed).
sets("V.1.diplomacy.1", played("V.1"), 0) :- answer(whether_v1_is_played, unplayed).

%% V.1.diplomacy.2
%% HOL and ENG may each ally with FRA's victim, unless at war with it. Both sides confirm (a minor always
%% does), and the alliance gives a CB against FRA.
devolution_guarantor("HOL"; "ENG").
devolution_friend(Ally, Victim) :-
    devolution_guarantor(Ally),
    devolution_attacked(Victim),
    not enemies(Ally, Victim).
devolution_may_ally(Ally, Victim) :- devolution_friend(Ally, Victim), not devolution_stands_alone(Ally).
devolution_stands_alone(Victim) :- devolution_attacked(Victim), reading(devolution_self_alliance, none_with_itself).

devolution_victim_agrees(Ally) :- devolution_victim_confirmed(Ally).
devolution_victim_agrees(Ally) :-
    devolution_may_ally(Ally, Victim),
    minor(Victim).
devolution_allied(Ally, Victim) :-
    devolution_may_ally(Ally, Victim),
    devolution_ally_confirmed(Ally),
    devolution_victim_agrees(Ally).
devolution_offer(Ally, Victim) :-
    devolution_fresh,
    devolution_may_ally(Ally, Victim),
    not devolution_allied(Ally, Victim).

in_force("V.1.diplomacy.2", alliance_offered(Ally, Victim), through(turn(Now))) :-
    devolution_offer(Ally, Victim),
    now(Now).
grants("V.1.diplomacy.2", confirm_alliance(Ally, Victim)) :- devolution_offer(Ally, Victim).
grants("V.1.diplomacy.2", confirm_alliance(Victim, Ally)) :-
    devolution_offer(Ally, Victim),
    not devolution_victim_agrees(Ally).
unmet("V.1.diplomacy.2", at_war_with(Country, Partner)) :-
    step(confirm_alliance(Country, Partner)),
    devolution_fresh,
    enemies(Country, Partner).
unmet("V.1.diplomacy.2", already_confirmed(Ally)) :-
    step(confirm_alliance(Ally, Victim)),
    devolution_may_ally(Ally, Victim),
    devolution_ally_confirmed(Ally).
unmet("V.1.diplomacy.2", no_war_of_devolution) :-
    do(confirm_alliance),
    devolution_fresh,
    not devolution_launched.

devolution_confirms(Country, Partner) :- under("V.1.diplomacy.2"), step(confirm_alliance(Country, Partner)).
allies("V.1.diplomacy.2", Country, Partner) :- devolution_confirms(Country, Partner).
sets("V.1.diplomacy.2", devolution_ally_confirmed(Ally), true) :-
    devolution_confirms(Ally, Victim),
    devolution_victim(Victim).
sets("V.1.diplomacy.2", devolution_victim_confirmed(Ally), true) :-
    devolution_confirms(Victim, Ally),
    devolution_victim(Victim).

in_force("V.1.diplomacy.2", defensive_alliance(Ally, Victim), while_lasts("V.1")) :-
    devolution_allied(Ally, Victim).
casus_belli("V.1.diplomacy.2", "V.1", Ally, "FRA", ordinary, through(turn(Now))) :-
    devolution_fresh,
    devolution_allied(Ally, _),
    now(Now).
cb_source("V.1.diplomacy.2", "V.1", Holder) :-
    claims_cb(Holder, "V.1"),
    Holder != "FRA".

%% V.1.diplomacy.3
%% If HOL declares war on FRA, it has +5 this turn to diplomacy on Sweden, as long as Sweden is at peace.
% To join the victim's war as its ally is to declare war too.
sets("V.1.diplomacy.3", devolution_holland_declared, true) :-
    devolution_fresh,
    goes_to_war("HOL", "FRA"),
    not enemies("HOL", "FRA").
diplomacy_bonus("V.1.diplomacy.3", "HOL", "Sweden", 5) :-
    devolution_fresh,
    devolution_launched,
    devolution_holland_declared,
    not at_war("Sweden"),
    not eliminated("Sweden").
in_force("V.1.diplomacy.3", swedish_bonus, through(turn(Now))) :-
    diplomacy_bonus("V.1.diplomacy.3", _, _, _),
    now(Now).
unmet("V.1.diplomacy.3", is_at_war("Sweden")) :-
    step(court_minor("HOL", "Sweden")),
    devolution_fresh,
    at_war("Sweden").

%% V.1.income.1
%% While the war lasts, FRA draws income from whichever of Nord, Artois, Flandre and Hainaut it has conquered.
in_force("V.1.income.1", conquests_yield, while_lasts("V.1")) :- devolution_launched.
grants("V.1.income.1", collect_income("FRA", Province)) :-
    event_war("V.1", _, _),
    devolution_claim(Province).

devolution_collecting(Province) :-
    granted("V.1.income.1"),
    step(collect_income("FRA", Province)).
devolution_victim_owns(Province) :-
    devolution_victim(Victim),
    owner(Province, Victim).
unmet("V.1.income.1", not_conquered(Province)) :-
    devolution_collecting(Province),
    not occupier(Province, "FRA").
unmet("V.1.income.1", not_the_victims(Province)) :-
    devolution_collecting(Province),
    reading(devolution_income_scope, victims_only),
    not devolution_victim_owns(Province).
unmet("V.1.income.1", already_collected(Province)) :-
    devolution_collecting(Province),
    devolution_collected(Province, Now),
    now(Now).

devolution_yields(Province) :- under("V.1.income.1"), step(collect_income(_, Province)).
tells("V.1.income.1", income_drawn(Province)) :- devolution_yields(Province).
sets("V.1.income.1", devolution_collected(Province), Now) :- devolution_yields(Province), now(Now).

%% V.1.peace.1
%% FRA gains 30 VP if it wins this war.
% A victim that comes back into the war is an enemy like any other.
devolution_main_front(Victim) :-
    event_war("V.1", "FRA", Victim),
    devolution_victim(Victim),
    not devolution_victim_settled.
at_stake("V.1.peace.1", "FRA") :- devolution_main_front(_).
adds("V.1.peace.1", vp("FRA"), 30) :-
    devolution_main_front(Victim),
    beats("FRA", Victim).
presets("V.1.peace.1", devolution_victim_settled, true) :-
    devolution_main_front(Victim),
    war_ending("FRA", Victim).

%% V.1.peace.2
%% HOL and ENG gain 30 VP for winning a war against FRA that this event set off.
devolution_contender(Ally) :-
    devolution_guarantor(Ally),
    event_war("V.1", "FRA", Ally),
    not devolution_rewarded(Ally).
at_stake("V.1.peace.2", Ally) :- devolution_contender(Ally).
devolution_victor(Ally) :- devolution_contender(Ally), beats(Ally, "FRA").
presets("V.1.peace.2", devolution_rewarded(Ally), true) :- devolution_victor(Ally).
adds("V.1.peace.2", vp(Ally), 30) :-
    devolution_victor(Ally),
    not reading(devolution_allied_vp, shared).
adds("V.1.peace.2", vp(Ally), 30 / Victors) :-
    devolution_victor(Ally),
    reading(devolution_allied_vp, shared),
    not devolution_prize_paid,
    Victors = #count { Victor : devolution_victor(Victor) },
    Victors > 0.
presets("V.1.peace.2", devolution_prize_paid, true) :- devolution_victor(_).
