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
leftover("base.war", eliminated_yet_at_war(Country, Enemy)) :-
    eliminated(Country),
    enemies(Country, Enemy).

%% base.war.start
%% A clause starts a war with starts_war(Clause, Attacker, Defender, Cause). The cause is an event, or none.

% Bans on going to war read this, whatever the step: a declaration, a call, an annexation or a report.
goes_to_war(Country, Enemy) :- starts_war(_, Country, Enemy, _).
goes_to_war(Country, Enemy) :- enters_war(Country, Enemy).

breaks(Clause, war_with_itself(Country)) :- starts_war(Clause, Country, Country, _).

% Where the war list is not whole, the two may have been enemies already. They are now, either way.
listed_enemies(Country, Enemy; Enemy, Country) :-
    war(Country, Enemy),
    not is_unknown(war(Country, Enemy)).
new_war(Clause, Attacker, Defender, Cause) :-
    starts_war(Clause, Attacker, Defender, Cause),
    Attacker != Defender,
    not eliminated(Attacker),
    not eliminated(Defender),
    not listed_enemies(Attacker, Defender).
sets(Clause, war(Attacker, Defender), true) :- new_war(Clause, Attacker, Defender, _).
tells(Clause, war_begins(Attacker, Defender)) :- new_war(Clause, Attacker, Defender, _).
warns(Clause, no_war_with_eliminated(Country)) :-
    starts_war(Clause, Attacker, Defender, _),
    Country = (Attacker; Defender),
    eliminated(Country).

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

#defined eliminates/2.
#defined event_war/3.
#defined lasts_with_its_war/2.

% Bans on a peace read these, whatever the step.
peace_between(Clause, Country, Enemy; Clause, Enemy, Country) :-
    ends_war(Clause, Country, Enemy),
    enemies(Country, Enemy).
peace_between(Country, Enemy) :- peace_between(_, Country, Enemy).
peace_made :- peace_between(_, _).

% A country that a clause eliminates leaves its wars, known or not, without a peace.
sets(Clause, eliminated(Country), true) :- eliminates(Clause, Country).
presets(Clause, (war(Country, any); war(any, Country)), false) :- eliminates(Clause, Country).
presets(Clause, said_at_war(Country), none) :- eliminates(Clause, Country).
war_lapses(Clause, Country, Enemy) :-
    eliminates(Clause, Country),
    listed_enemies(Country, Enemy).
war_ending(Clause, Country, Enemy; Clause, Enemy, Country) :- war_lapses(Clause, Country, Enemy).
tells(Clause, war_is_over(Country, Enemy)) :- war_lapses(Clause, Country, Enemy).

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
