% V.16: the personal union of Saxony and Poland.

saxon_union :- took_effect("V.16"), not took_effect("VI.4").
saxon_partner("Saxony", "Poland"; "Poland", "Saxony").
% The partner is at war with an enemy that the member does not fight.
saxon_left_out(Member, Enemy) :-
    saxon_partner(Member, Partner),
    enemies(Partner, Enemy),
    Enemy != Member,
    not enemies(Member, Enemy).

%% V.16.pre.1
%% The event is used up with no effect if Saxony and Poland fight each other, or if both are at war and not side by
%% side against the same enemies.
guards("V.16.pre.1", "V.16").
bars("V.16.pre.1", "V.16", mark_off_played, at_war_with("Saxony", "Poland")) :- enemies("Saxony", "Poland").
saxon_enemies_differ :- saxon_left_out(_, _).
saxon_coalition :- not saxon_enemies_differ.
saxon_coalition :-
    enemies("Saxony", Enemy),
    enemies("Poland", Enemy),
    reading(saxon_same_enemies, one_in_common).
bars("V.16.pre.1", "V.16", mark_off_played, saxon_wars_differ) :-
    at_war("Saxony"),
    at_war("Poland"),
    not saxon_coalition.
warns("V.16.pre.1", is_eliminated(Member)) :-
    begins("V.16"),
    saxon_partner(Member, _),
    eliminated(Member).

%% V.16.events.1
%% Saxony and Poland enter a personal union. Poland's diplomatic marker lies under Saxony's, and moves with it.
in_force("V.16.events.1", polish_marker_under_saxon, until_polish_succession) :- saxon_union.

% Saxony's marker also moves in the base game, so Poland's catches up when diplomacy is over.
saxon_markers_apart :-
    saxon_partner(Member, Partner),
    controller(Member, Patron),
    not controller(Partner, Patron).
% A status that the state leaves out is no sign that they have parted.
saxon_markers_apart :-
    track("Saxony", Status),
    not track("Poland", Status),
    not is_unknown(track("Saxony")),
    not is_unknown(track("Poland")).
saxon_markers_join :- begins("V.16"), not saxon_breaks_away.
saxon_markers_join :-
    saxon_union,
    leaving(diplomacy),
    saxon_markers_apart,
    not saxon_marker_moves.
aligns("V.16.events.1", "Poland", Patron, Status) :-
    saxon_markers_join,
    controller("Saxony", Patron),
    track("Saxony", Status).
saxony_has_controller :- controller("Saxony", _).
neutralises("V.16.events.1", "Poland") :- saxon_markers_join, not saxony_has_controller.

saxon_marker_moves :- aligns(_, "Saxony", _, _).
saxon_marker_moves :- neutralises(_, "Saxony").
aligns("V.16.events.1", "Poland", Patron, Status) :- saxon_union, aligns(_, "Saxony", Patron, Status).
neutralises("V.16.events.1", "Poland") :- saxon_union, neutralises(_, "Saxony").

%% V.16.events.2
%% If one of the two is at war, the other at once declares war on its enemies. No allies may be called for that.
saxon_declares(Member, Enemy) :-
    begins("V.16"),
    saxon_left_out(Member, Enemy),
    not eliminated(Member).
starts_war("V.16.events.2", Member, Enemy, none) :- saxon_declares(Member, Enemy).
starts_war("V.16.events.2", Member, Enemy, Cause) :-
    saxon_declares(Member, Enemy),
    saxon_partner(Member, Partner),
    front_cause(Partner, Enemy, Cause).
sets("V.16.events.2", saxon_declared(Member, Enemy), true) :- saxon_declares(Member, Enemy).

saxon_joined_in(Member, Enemy) :-
    saxon_union,
    this_turn("V.16"),
    saxon_declared(Member, Enemy).
bans("V.16.events.2", no_call_for_saxon_war(Member, Enemy)) :-
    saxon_joined_in(Member, Enemy),
    called_in(_, Ally, Target),
    (Ally, Target) = ((Member, Enemy); (Enemy, Member)).
overrides("V.16.events.2", Right) :- granted(Right).

saxon_fights_patron(Patron) :- saxon_declares("Saxony", Patron), controller("Saxony", Patron).
saxon_breaks_away :- saxon_fights_patron(_), reading(saxon_own_controller, neutral_first).
neutralises("V.16.events.2", ("Saxony"; "Poland")) :- saxon_breaks_away.
refers("V.16.events.2", confirm_saxony_neutral(Patron)) :- saxon_breaks_away, saxon_fights_patron(Patron).
breaks("V.16.events.2", saxony_fights_its_controller(Patron)) :-
    saxon_fights_patron(Patron),
    reading(saxon_own_controller, literal).

%% V.16.events.3
%% A declaration of war on either is one on both, and they are allies. Otherwise they stay separate states, and each
%% places its own reinforcements at home.
in_force("V.16.events.3", saxon_polish_alliance, until_polish_succession) :- saxon_union.
% One that has surrendered is not drawn back by an ally who joins the victor.
saxon_stays_out(Member) :- saxon_recall(Member, _, Victor), called_in(_, Victor, _).
saxon_stays_out(Member) :- saxon_partner(Member, _), eliminated(Member).
starts_war("V.16.events.3", Attacker, Partner, Cause) :-
    saxon_union,
    starts_war(Clause, Attacker, Member, Cause),
    Clause != "V.16.events.3",
    saxon_partner(Member, Partner),
    Attacker != Partner,
    not saxon_stays_out(Partner).
forbids("V.16.events.3", saxon_polish_alliance) :-
    saxon_union,
    saxon_partner(Member, Partner),
    goes_to_war(Member, Partner).

grants("V.16.events.3", place_reinforcements(Member)) :- saxon_union, saxon_partner(Member, _).
picks("V.16.events.3", place_reinforcements(Member), provinces, 1, 99) :- saxon_union, saxon_partner(Member, _).
pool("V.16.events.3", place_reinforcements(Member), provinces, Province) :-
    saxon_union,
    saxon_partner(Member, _),
    owner(Province, Member).

%% V.16.events.4
%% The union ends for good when the War of the Polish Succession (VI.4) occurs.
saxon_union_dissolves :- saxon_union, begins("VI.4").
tells("V.16.events.4", saxon_union_dissolved) :- saxon_union_dissolves.
ends("V.16.events.4", "V.16") :- saxon_union_dissolves, running("V.16").
% The game master may also have entered VI.4 in the record by hand.
ends("V.16.events.4", "V.16") :-
    step(end_turn),
    running("V.16"),
    not saxon_union.

asks("V.16.events.4", when_saxon_union_ends) :- begins("V.16").
answers("V.16.events.1", when_saxon_union_ends, until_polish_succession) :- begins("V.16"), not took_effect("VI.4").
bars("V.16.events.4", "V.16", mark_off, polish_succession_is_past) :-
    took_effect("VI.4"),
    reading(saxon_too_late, marked_off).
overrides("V.16.pre.1", "V.16.events.4").

%% V.16.administration.1
%% Saxon troops may cross the HRE freely. Polish troops may cross only the land of a country that fights beside them.
in_force("V.16.administration.1", saxons_cross_hre, until_polish_succession) :- saxon_union.
saxon_welcome(Member, (Member; Partner)) :- saxon_union, saxon_partner(Member, Partner).
saxon_welcome(Member, Ally) :-
    saxon_union,
    saxon_partner(Member, _),
    enemies(Member, Enemy),
    enemies(Ally, Enemy),
    not enemies(Member, Ally).
grants("V.16.administration.1", cross_territory(Member)) :- saxon_union, saxon_partner(Member, _).
picks("V.16.administration.1", cross_territory(Member), provinces, 1, 99) :- saxon_union, saxon_partner(Member, _).
pool("V.16.administration.1", cross_territory("Saxony"), provinces, Province) :- saxon_union, began_in_hre(Province).
pool("V.16.administration.1", cross_territory(Member), provinces, Province) :-
    saxon_welcome(Member, Host),
    owner(Province, Host).

%% V.16.administration.2
%% While a named Saxon king is in play, the krol counter is not used, and named Polish royal leaders serve as
%% non-royal ones of the same rank.
in_force("V.16.administration.2", saxon_king_outranks, until_polish_succession) :- saxon_union.
grants("V.16.administration.2", assign_king("Poland", (krol; polish))) :- saxon_union.
unmet("V.16.administration.2", saxon_king_outranks) :-
    step(assign_king("Poland", (krol; polish))),
    saxon_union,
    named_king("Saxony").
warns("V.16.administration.2", no_named_polish_king) :-
    step(assign_king("Poland", polish)),
    not named_king("Poland").

%% V.16.military.1
%% A named Saxon king is used in place of the Polish king, and may lead both Saxon and Polish troops.
in_force("V.16.military.1", saxon_king_leads_both, until_polish_succession) :- saxon_union.
grants("V.16.military.1", assign_king(Member, saxon)) :- saxon_union, saxon_partner(Member, _).
unmet("V.16.military.1", no_named_saxon_king) :-
    step(assign_king(_, saxon)),
    saxon_union,
    not named_king("Saxony").

%% V.16.peace.1
%% One of the two leaves a war without the other only by an enforced unconditional surrender. It can later be called
%% back, even if its controller is not in that war.
in_force("V.16.peace.1", no_separate_saxon_peace, until_polish_succession) :- saxon_union.
saxon_separate_peace(Member, Enemy) :-
    saxon_union,
    saxon_partner(Member, Partner),
    peace_between(Member, Enemy),
    enemies(Partner, Enemy),
    not peace_between(Partner, Enemy).
% A peace that the rules make by themselves cannot be refused, so it takes in the partner.
ends_war("V.16.peace.1", Partner, Enemy) :-
    saxon_union,
    unchosen,
    saxon_partner(Member, Partner),
    peace_between(Member, Enemy).
saxon_surrenders(Member, Enemy) :-
    saxon_separate_peace(Member, Enemy),
    beats(Enemy, Member),
    unconditional,
    given(enforced, true).
saxon_leaves_freely(Member, Enemy) :-
    saxon_separate_peace(Member, Enemy),
    not beats(Enemy, Member),
    reading(saxon_separate_peace, only_if_beaten).
forbids("V.16.peace.1", saxon_peace_apart(Member)) :-
    saxon_separate_peace(Member, Enemy),
    not saxon_surrenders(Member, Enemy),
    not saxon_leaves_freely(Member, Enemy).
sets("V.16.peace.1", saxon_surrendered, Member) :- saxon_surrenders(Member, _).

saxon_recall(Member, Partner, Enemy) :-
    saxon_union,
    saxon_surrendered(Member),
    saxon_partner(Member, Partner),
    saxon_left_out(Member, Enemy).
in_force("V.16.peace.1", may_be_called_back(Member, Enemy), while_that_war_lasts) :- saxon_recall(Member, _, Enemy).
grants("V.16.peace.1", join_war(Member, Partner)) :- saxon_recall(Member, Partner, _).
pool("V.16.peace.1", join_war(Member, Partner), against, Enemy) :- saxon_recall(Member, Partner, Enemy).
saxon_recall_open :- saxon_recall(_, _, _).
presets("V.16.peace.1", saxon_surrendered, none) :-
    step(end_turn),
    saxon_union,
    saxon_surrendered(_),
    not saxon_recall_open.
