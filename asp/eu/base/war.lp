%% base.war
%% A country is at war, and a minor is active, while it has an enemy. Nobody is its own enemy.

enemies(Country, Enemy) :- war(Country, Enemy).
enemies(Country, Enemy) :- war(Enemy, Country).
at_war(Country) :- enemies(Country, _).

% Any war at all, as the events that need a country at peace count them.
embroiled(Country, is_at_war(Country)) :- at_war(Country).
embroiled(Country, in_civil_war(Country)) :- civil_war(Country).
embroiled(Country, in_fronde(Country)) :- fronde(Country).

impossible("base.war", war_with_itself(Country)) :- war(Country, Country).
impossible("base.war", peace_yet_war(Country, Enemy)) :-
    said_at_war(Country, false),
    enemies(Country, Enemy).
impossible("base.war", war_yet_peace(Country)) :-
    said_at_war(Country, true),
    not at_war(Country).
impossible("base.war", major_eliminated(Country)) :-
    major(Country),
    eliminated(Country).

%% base.war.start
%% A clause starts a war with starts_war(Clause, Attacker, Defender, Cause). The cause is an event, or none.

breaks(Clause, war_with_itself(Country)) :- starts_war(Clause, Country, Country, _).

% Where the war list is not whole, the two may have been enemies already. They are now, either way.
listed_enemies(Country, Enemy; Enemy, Country) :-
    war(Country, Enemy),
    not open(war(Country, Enemy), listed),
    not open(war(Country, Enemy), war).
new_war(Clause, Attacker, Defender, Cause) :-
    starts_war(Clause, Attacker, Defender, Cause),
    Attacker != Defender,
    not listed_enemies(Attacker, Defender).
sets(Clause, war(Attacker, Defender), true) :- new_war(Clause, Attacker, Defender, _).
tells(Clause, war_begins(Attacker, Defender)) :- new_war(Clause, Attacker, Defender, _).

% Two clauses may start the same war at once. It takes the cause that sorts last.
outweighed(Attacker, Defender, Cause) :-
    new_war(_, Attacker, Defender, Cause),
    new_war(_, Attacker, Defender, Other),
    Cause < Other.
sets(Clause, war_cause(Attacker, Defender), Cause) :-
    new_war(Clause, Attacker, Defender, Cause),
    not outweighed(Attacker, Defender, Cause),
    not enemies(Attacker, Defender).

% `at_war: false` stops being true, but what it said of the country's other wars is kept.
leaves_peace(Clause, Country) :-
    new_war(Clause, Attacker, Defender, _),
    Country = (Attacker; Defender),
    said_at_war(Country, false).
presets(Clause, said_at_war(Country), none) :- leaves_peace(Clause, Country).
presets(Clause, (war(Country, any); war(any, Country)), false) :- leaves_peace(Clause, Country).

%% base.war.end
%% A clause ends a war with ends_war(Clause, Country, Enemy). An event may last as long as its war does.

#defined event_war/3.
#defined lasts_with_its_war/2.

war_ending(Clause, Country, Enemy; Clause, Enemy, Country) :- ends_war(Clause, Country, Enemy).
war_ending(Country, Enemy) :- war_ending(_, Country, Enemy).
sets(Clause, war(Country, Enemy), false) :- war_ending(Clause, Country, Enemy).
tells(Clause, war_is_over(Country, Enemy)) :-
    ends_war(Clause, Country, Enemy),
    enemies(Country, Enemy).
presets(Clause, said_at_war(Country), none) :-
    war_ending(Clause, Country, _),
    said_at_war(Country, true).

caused_by(Event, Country, Enemy; Event, Enemy, Country) :- war_cause(Country, Enemy, Event).
has_cause(Country, Enemy) :- caused_by(_, Country, Enemy).

war_goes_on(Event) :-
    event_war(Event, Country, Enemy),
    not war_ending(Country, Enemy).
ends(Clause, Event) :-
    lasts_with_its_war(Clause, Event),
    event_war(Event, Country, Enemy),
    war_ending(Country, Enemy),
    not war_goes_on(Event).
% The game master may also have struck the war from the list.
ends(Clause, Event) :-
    lasts_with_its_war(Clause, Event),
    step(end_turn),
    not war_goes_on(Event).
