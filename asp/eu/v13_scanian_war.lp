% V.13: the war between Sweden and Denmark.

scanian :- running("V.13").
scanian_rival("Denmark"; "Sweden").

% A front that was typed in need not name its cause, if the event lists the player who fights on it.
% A war that the state does not list is one of the event's only in that way.
event_war("V.13", "Denmark", "Sweden") :- scanian, enemies("Denmark", "Sweden").
event_war("V.13", Country, Enemy) :-
    scanian,
    caused_by("V.13", Country, Enemy),
    listed_enemies(Country, Enemy).
event_war("V.13", Player, Rival) :-
    scanian,
    major(Player),
    scanian_player(Player),
    scanian_rival(Rival),
    enemies(Player, Rival),
    not scanian_other_cause(Player, Rival).
scanian_other_cause(Country, Enemy) :- caused_by(Event, Country, Enemy), Event != "V.13".
scanian_front(Country, Enemy; Enemy, Country) :- event_war("V.13", Country, Enemy).
lasts_with_its_war("V.13", "V.13") :- scanian.

%% V.13.pre.1
%% The event needs Denmark at peace. If it is not, roll again.
guards("V.13.pre.1", "V.13").
bars("V.13.pre.1", "V.13", reroll, is_at_war("Denmark")) :- at_war("Denmark").
bars("V.13.pre.1", "V.13", reroll, is_eliminated(Rival)) :- scanian_rival(Rival), eliminated(Rival).

%% V.13.pre.2
%% The event ends the Union of Kalmar.
sets("V.13.pre.2", kalmar_union, false) :- begins("V.13").

%% V.13.events.1
%% Denmark declares war on Sweden. A player who controls both must at once let one of them go neutral.
starts_war("V.13.events.1", "Denmark", "Sweden", "V.13") :- begins("V.13").
scanian_patron(Player) :-
    scanian,
    major(Player),
    controller("Denmark", Player),
    controller("Sweden", Player).
duty("V.13.events.1", Player, release_a_rival(Player), events) :- scanian_patron(Player).
grants("V.13.events.1", release_minor(Player, Rival)) :- scanian_patron(Player), scanian_rival(Rival).
neutralises("V.13.events.1", Rival) :- under("V.13.events.1"), step(release_minor(_, Rival)).
refers("V.13.events.1", name_who_runs(Rival)) :- neutralises("V.13.events.1", Rival).

%% V.13.events.2
%% Both sides may call their allies at once, under the base rules.
in_force("V.13.events.2", scanian_allies_may_be_called, through(turn(Now))) :-
    scanian,
    this_turn("V.13"),
    now(Now).
sets("V.13.events.2", scanian_player(Player), true) :-
    starts_war(_, Attacker, Defender, "V.13"),
    Player = (Attacker; Defender),
    major(Player).
warns("V.13.events.2", separate_from_scanian_war(Country, Rival)) :-
    scanian,
    plain_declaration(Country, Rival),
    scanian_rival(Rival),
    not scanian_player(Country).

%% V.13.peace.1
%% If after one turn the two minors still fight alone, the war ends. Denmark cedes whichever of Västergötaland
%% and Malmö it owns to Sweden.
scanian_due :-
    entering(peace),
    scanian_front(_, _),
    not scanian_too_early.
scanian_too_early :- this_turn("V.13"), reading(scanian_one_turn, next_turn).
scanian_belligerent(Country) :- scanian_front(Country, _).
scanian_widened :- scanian_belligerent(Country), not scanian_rival(Country).

asks("V.13.peace.1", how_scanian_war_ends) :- scanian_due.
answers("V.13.peace.1", how_scanian_war_ends, on_fixed_terms) :- scanian_due, not scanian_widened.
answers("V.13.peace.1", how_scanian_war_ends, on_fixed_terms) :-
    scanian_due,
    not scanian_involved,
    reading(scanian_third_minor, fixed_terms).
answers("V.13.peace.2", how_scanian_war_ends, by_normal_peace) :-
    scanian_due,
    scanian_widened,
    reading(scanian_third_minor, normal_peace).
overrides("V.13.peace.2", "V.13.peace.1") :- reading(scanian_players_gone, normal_peace).
overrides("V.13.peace.1", "V.13.peace.2") :- reading(scanian_players_gone, fixed_terms).

at_stake("V.13.peace.1", Player) :-
    scanian,
    not scanian_involved,
    controller(("Sweden"; "Denmark"), Player).
scanian_settled :- answer(how_scanian_war_ends, on_fixed_terms).
ends_war("V.13.peace.1", Country, Enemy) :-
    scanian_settled,
    scanian_front(Country, Enemy),
    Country < Enemy.
transfers("V.13.peace.1", Province, "Sweden") :-
    scanian_settled,
    Province = ("Västergötaland"; "Malmö"),
    owner(Province, "Denmark").

%% V.13.peace.2
%% Once a player has taken part, peace is made as usual, with no time limit. A province that Sweden or Denmark
%% owned when the war began may be ceded only to the other of the two.
scanian_involved :-
    scanian,
    major(Player),
    scanian_player(Player).
scanian_involved :- major(Player), scanian_front(Player, _).
answers("V.13.peace.2", how_scanian_war_ends, by_normal_peace) :- scanian_due, scanian_involved.
in_force("V.13.peace.2", scanian_provinces_stay, while_lasts("V.13")) :- scanian_involved.
% A player whose front was typed in is remembered when it makes peace.
presets("V.13.peace.2", scanian_player(Player), true) :-
    major(Player),
    scanian_front(Player, Enemy),
    war_ending(Player, Enemy).

% The first owner is noted only when a province changes hands, so the map need not be copied.
scanian_owner_at_start(Province, Owner) :- scanian_first_owner(Province, Owner).
scanian_moved(Province) :- scanian_first_owner(Province, _).
scanian_owner_at_start(Province, Owner) :- owner(Province, Owner), not scanian_moved(Province).
presets("V.13.peace.2", scanian_first_owner(Province), Owner) :-
    scanian,
    transfers(_, Province, _),
    scanian_owner_at_start(Province, Owner).

scanian_peace :- peace_between(Country, Enemy), scanian_front(Country, Enemy).
scanian_other_peace(Province, Receiver) :-
    cession(_, Province, Owner, Receiver),
    peace_between(Owner, Receiver),
    not scanian_belligerent(Receiver).
scanian_term(Province, Receiver) :-
    transfers(_, Province, Receiver),
    scanian_peace,
    not scanian_other_peace(Province, Receiver).
scanian_term(Province, Receiver) :-
    cession(_, Province, Owner, Receiver),
    scanian_front(Owner, Receiver).
scanian_term(Province, Receiver) :-
    transfers(_, Province, Receiver),
    peace_made,
    not reading(scanian_other_wars, this_war_only).
forbids("V.13.peace.2", scanian_province_stays(Province, Rival, Receiver)) :-
    scanian_involved,
    scanian_term(Province, Receiver),
    scanian_owner_at_start(Province, Rival),
    scanian_rival(Rival),
    not scanian_rival(Receiver).
