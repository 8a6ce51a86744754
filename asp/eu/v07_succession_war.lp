% V.7: how the war comes about in each of the three cases, and the rules of its peace.

succession_in_dispute :- running("V.7"), succession_case(_).
spanish_side("SPA") :- running("V.7").
spanish_side(Heir) :- running("V.7"), spanish_heir(Heir).

% The powers that may dispute the succession, in the order in which the Habsburgs prefer them.
succession_rival("HOL", 1; "ENG", 2; "FRA", 3).
may_contest(Power) :-
    succession_rival(Power, _),
    succession_in_dispute,
    not spanish_side(Power),
    not kept_out(Power).
kept_out(Power) :- stands_aside(Power), reading(succession_refusal_and_cb, ban_wins).

war_with_spain_suffices :- succession_case(c).
war_with_spain_suffices :- reading(succession_war_with_one, spain_suffices).
challenger(Power) :-
    may_contest(Power),
    enemies(Power, "SPA"),
    war_with_spain_suffices.
challenger(Power) :-
    may_contest(Power),
    enemies(Power, "SPA"),
    spanish_heir(Heir),
    enemies(Power, Heir).

% The war takes in the older wars of those who fight it, and needs no `cause` when it is typed in.
succession_opponent(Power) :- challenger(Power).
succession_opponent(Country) :- succession_fought(Country).
succession_opponent(Country) :- spanish_side(Ally), caused_by("V.7", Ally, Country).
succession_opponent("Habsburgs") :- succession_clause(habsburgs_join, _), not succession_fresh.
event_war("V.7", Opponent, Ally) :-
    succession_opponent(Opponent),
    not spanish_side(Opponent),
    spanish_side(Ally),
    enemies(Opponent, Ally).
succession_front(Country, Enemy; Enemy, Country) :- event_war("V.7", Country, Enemy).
succession_front(Country, Enemy) :- running("V.7"), caused_by("V.7", Country, Enemy).

case_opens :- step(succession_case_opens).
declarations_open :- succession_fresh, not succession_declarations_over.
succession_diplomacy_ends :- leaving(diplomacy), succession_fresh.

%% V.7.A.diplomacy.1, V.7.C.diplomacy.1
%% The Habsburgs break with SPA, turn neutral and offer every enemy a white peace, which a minor that no power
%% controls accepts. In case C the heir goes to the EG of SPA.
succession_text(habsburgs_break, a, "V.7.A.diplomacy.1"; habsburgs_break, c, "V.7.C.diplomacy.1").
habsburgs_break(Clause) :- case_opens, succession_clause(habsburgs_break, Clause).
sets(Clause, habsburgs_dissociated, true) :- habsburgs_break(Clause).
% An event that is typed in under way need not say so.
succession_parts_habsburgs :- running("V.7"), succession_clause(habsburgs_break, _).
neutralises(Clause, "Habsburgs") :- habsburgs_break(Clause).
ends_war(Clause, "Habsburgs", Enemy) :-
    habsburgs_break(Clause),
    enemies("Habsburgs", Enemy),
    unaligned_minor(Enemy).
aligns("V.7.C.diplomacy.1", Heir, "SPA", eg) :- habsburgs_break("V.7.C.diplomacy.1"), spanish_heir(Heir).

habsburg_offer(Clause, Enemy) :-
    succession_clause(habsburgs_break, Clause),
    declarations_open,
    enemies("Habsburgs", Enemy),
    not caused_by("V.7", "Habsburgs", Enemy).
in_force(Clause, peace_on_offer("Habsburgs", Enemy), through(the_declarations)) :- habsburg_offer(Clause, Enemy).
grants(Clause, accept_peace(Enemy, "Habsburgs")) :- habsburg_offer(Clause, Enemy).
ends_war(Clause, "Habsburgs", Enemy) :- under(Clause), accepts_peace(Enemy, "Habsburgs").

%% V.7.B.diplomacy.1
%% The Habsburgs do not break with SPA.
tells("V.7.B.diplomacy.1", habsburg_tie_unchanged) :- case_opens, succession_case(b).
breaks("V.7.B.diplomacy.1", no_habsburg_tie_to_keep) :-
    case_opens,
    succession_case(b),
    habsburgs_dissociated,
    reading(succession_already_dissociated, literal).

%% V.7.A.diplomacy.2
%% SPA and the heir are bound in an offensive alliance until the event ends or the heir's monarch dies.
heirs_alliance(Heir) :-
    running("V.7"),
    succession_case(a),
    spanish_heir(Heir),
    not succession_heir_died.
in_force("V.7.A.diplomacy.2", allied_with_spain(Heir), while_heir_reigns(Heir)) :- heirs_alliance(Heir).
sets("V.7.A.diplomacy.2", succession_heir_died, true) :- heirs_alliance(Heir), dies(Heir).

allies("V.7.A.diplomacy.2", Heir, "SPA") :- case_opens, heirs_alliance(Heir).
ends_war("V.7.A.diplomacy.2", "SPA", Heir) :-
    case_opens,
    heirs_alliance(Heir),
    enemies("SPA", Heir),
    reading(succession_hostile_heir, makes_peace).

%% V.7.A.diplomacy.3, V.7.B.diplomacy.2, V.7.C.diplomacy.2
%% HOL, ENG and FRA, unless heir, have a free CB against SPA and the heir. Whoever uses it must end up at war
%% with both.
succession_text(joint_cb, a, "V.7.A.diplomacy.3"; joint_cb, b, "V.7.B.diplomacy.2"; joint_cb, c, "V.7.C.diplomacy.2").
joint_cb_lasts(through(turn(Now))) :-
    declarations_open,
    now(Now),
    not reading(succession_cb_term, whole_war).
joint_cb_lasts(while_lasts("V.7")) :- reading(succession_cb_term, whole_war).
casus_belli(Clause, "V.7", Power, Target, joint_free, Until) :-
    succession_clause(joint_cb, Clause),
    may_contest(Power),
    spanish_side(Target),
    joint_cb_lasts(Until).
cb_source(Clause, "V.7", Holder) :- succession_clause(joint_cb, Clause), claims_cb(Holder, "V.7").
cb_source("V.7.diplomacy.1", "V.7", Holder) :- claims_cb(Holder, "V.7"), not succession_has_case.
succession_has_case :- succession_case(_).
unmet(Clause, must_fight_both(Power, Target)) :-
    claims_cb(Power, "V.7"),
    casus_belli(Clause, "V.7", Power, Target, _, _),
    not declares(Power, Target),
    not enemies(Power, Target).

%% V.7.A.diplomacy.4, V.7.C.diplomacy.3
%% After the declarations of war the Habsburgs join HOL, else ENG, else FRA, in its EG, if that power is at war
%% with SPA (in case A, and with the heir).
succession_text(habsburgs_join, a, "V.7.A.diplomacy.4"; habsburgs_join, c, "V.7.C.diplomacy.3").
grants(Clause, end_declarations) :- succession_clause(habsburgs_join, Clause), declarations_open.
declarations_end :- taken(end_declarations).
declarations_end :- succession_diplomacy_ends, declarations_open.
presets("V.7", succession_declarations_over, true) :- declarations_end.
invalid(Clause, declarations_are_over) :-
    do(declare_war),
    succession_clause(habsburgs_join, Clause),
    succession_fresh,
    succession_declarations_over.

% A power that answers a call of allies may come in after the declarations.
asks(Clause, whether_habsburgs_join_late) :-
    succession_diplomacy_ends,
    succession_clause(habsburgs_join, Clause),
    challenger(_).
habsburgs_choose_in_time :- declarations_open.
habsburgs_choose_in_time :- succession_opponent("Habsburgs").
answers("V.7", whether_habsburgs_join_late, no) :- asks(_, whether_habsburgs_join_late), habsburgs_choose_in_time.
late_challenge(Clause) :- asks(Clause, whether_habsburgs_join_late), not habsburgs_choose_in_time.
answers(Clause, whether_habsburgs_join_late, yes) :- late_challenge(Clause), reading(succession_late_entry, counts).

habsburgs_choose :- declarations_end.
habsburgs_choose :- answer(whether_habsburgs_join_late, yes).
habsburgs_join(Clause, Power) :-
    habsburgs_choose,
    succession_clause(habsburgs_join, Clause),
    not eliminated("Habsburgs"),
    challenger(Power),
    succession_rival(Power, Place),
    Place <= Other : challenger(Rival), succession_rival(Rival, Other).
aligns(Clause, "Habsburgs", Power, eg) :- habsburgs_join(Clause, Power).
starts_war(Clause, "Habsburgs", "SPA", "V.7") :- habsburgs_join(Clause, _).
starts_war(Clause, "Habsburgs", Heir, "V.7") :-
    habsburgs_join(Clause, _),
    succession_case(a),
    spanish_heir(Heir).
sets(Clause, succession_fought("Habsburgs"), true) :- habsburgs_join(Clause, _).
refers(Clause, allies_may_be_called) :- habsburgs_join(Clause, _).
refers(Clause, habsburgs_fight_their_ally(Power)) :- habsburgs_join(Clause, Power), enemies("Habsburgs", Power).

%% V.7.A.diplomacy.5, V.7.B.diplomacy.3, V.7.C.diplomacy.4
%% If diplomacy ends with none of HOL, ENG and FRA at war with SPA (in cases A and B, and with the heir), the
%% event is over and SPA has won.
succession_text(unopposed, a, "V.7.A.diplomacy.5"; unopposed, b, "V.7.B.diplomacy.3").
succession_text(unopposed, c, "V.7.C.diplomacy.4").
spain_is_challenged :- challenger(_).
spain_unopposed(Clause) :-
    succession_diplomacy_ends,
    succession_clause(unopposed, Clause),
    not spain_is_challenged.
succession_decided(Clause, unopposed) :- spain_unopposed(Clause).
refers(Clause, victory_counts_for_objectives) :- spain_unopposed(Clause).
asks(Clause, whether_one_war_is_enough(Power)) :-
    succession_diplomacy_ends,
    succession_clause(unopposed, Clause),
    may_contest(Power),
    enemies(Power, "SPA").
answers("V.7", whether_one_war_is_enough(Power), moot) :- asks(_, whether_one_war_is_enough(Power)), spain_is_challenged.
answers("V.7", whether_one_war_is_enough(Power), no) :-
    asks(_, whether_one_war_is_enough(Power)),
    not spain_is_challenged,
    reading(succession_war_with_one, needs_both).

%% V.7.administration.1
%% While the event lasts ENG has the Royal Marines in every administration phase, beyond that leader's usual turns.
in_force("V.7.administration.1", royal_marines_serve, while_lasts("V.7")) :- running("V.7").
grants("V.7.administration.1", take_royal_marines("ENG")) :- running("V.7").
tells("V.7.administration.1", royal_marines_taken) :- under("V.7.administration.1").

%% V.7.peace.1
%% The war must be won by one side: no peace in it is white or informal.
% These clauses end a war on terms of their own.
apart_from_succession("V.7.monarch.2"; "V.7.A.diplomacy.1"; "V.7.A.diplomacy.2"; "V.7.C.diplomacy.1").
apart_from_succession("V.13.peace.1"; "V.16.peace.1").
succession_peace(Country, Enemy) :-
    peace_between(Clause, Country, Enemy),
    succession_front(Country, Enemy),
    not apart_from_succession(Clause).
succession_peace :- succession_peace(_, _).
in_force("V.7.peace.1", succession_needs_a_winner, while_lasts("V.7")) :- succession_in_dispute.
forbids("V.7.peace.1", succession_needs_a_winner) :-
    succession_peace(Country, Enemy),
    not beats(Country, Enemy),
    not beats(Enemy, Country).
forbids("V.7.peace.1", succession_needs_a_winner) :- succession_peace, given(informal, true).

% The peace that leaves SPA and the heir without an opponent is the general one, and gives the result.
front_stays_open(Opponent, Ally) :- event_war("V.7", Opponent, Ally), not peace_between(Opponent, Ally).
front_stays_open :- front_stays_open(_, _).
succession_has_war :- event_war("V.7", _, _).
general_peace :-
    succession_peace,
    succession_has_war,
    not front_stays_open.
tells("V.7.peace.1", succession_war_goes_on(Opponent, Ally)) :- succession_peace, front_stays_open(Opponent, Ally).
forbids("V.7.peace.1", only_a_general_peace) :-
    succession_peace,
    not general_peace,
    reading(succession_separate_peace, none_allowed).
last_front(Opponent, Ally) :- general_peace, event_war("V.7", Opponent, Ally).
spanish_fate(victory) :- last_front(Opponent, Ally), beats(Ally, Opponent).
spanish_fate(defeat) :- last_front(Opponent, Ally), beats(Opponent, Ally).
forbids("V.7.peace.1", both_sides_win) :- spanish_fate(victory), spanish_fate(defeat).
succession_decided("V.7.peace.1", Result) :- spanish_fate(Result).
presets("V.7", succession_fought(Opponent), true) :- succession_peace, event_war("V.7", Opponent, _).

ends(Clause, "V.7") :- succession_decided(Clause, _).
sets(Clause, succession_result, Result) :- succession_decided(Clause, Result).
sets(Clause, succession_ended, Now) :- succession_decided(Clause, _), now(Now).
tells(Clause, succession_ends_in(Result)) :- succession_decided(Clause, Result).
then(Clause, 1, succession_terms(Result)) :- succession_decided(Clause, Result).

% The game master may have struck the war from the list, or let a white peace stand.
succession_war_is_gone :-
    step(end_turn),
    running("V.7"),
    not succession_has_war.
ends("V.7.peace.1", "V.7") :- succession_war_is_gone.
refers("V.7.peace.1", succession_had_no_result) :- succession_war_is_gone.

%% V.7.peace.2
%% Two turns at -3 stability do not force anyone out of this war.
in_force("V.7.peace.2", no_peace_by_exhaustion, while_lasts("V.7")) :- succession_in_dispute.

%% V.7.peace.3
%% Nobody makes a separate peace with the Habsburgs in this war.
in_force("V.7.peace.3", no_separate_habsburg_peace, while_lasts("V.7")) :- succession_in_dispute.
forbids("V.7.peace.3", no_separate_habsburg_peace) :-
    event_war("V.7", "Habsburgs", Ally),
    succession_peace("Habsburgs", Ally),
    not general_peace.
forbids("V.7.peace.3", no_separate_habsburg_peace) :-
    event_war("V.7", Opponent, "Habsburgs"),
    succession_peace(Opponent, "Habsburgs"),
    not peace_between(Opponent, "SPA"),
    not general_peace.
% The last peace with SPA must take in the Habsburgs, or nothing but a separate peace with them is left.
spain_fights_on :- front_stays_open(_, "SPA").
forbids("V.7.peace.3", habsburgs_settle_with_spain(Opponent)) :-
    succession_peace(_, "SPA"),
    front_stays_open(Opponent, "Habsburgs"),
    not spain_fights_on.

%% V.7.peace.4
%% The terms of the peace are fixed, and cannot be bargained over. Its level counts for VP alone.
in_force("V.7.peace.4", succession_terms_are_fixed, while_lasts("V.7")) :- succession_in_dispute.
% The fixed terms themselves move provinces.
succession_terms_are_open :- succession_open(_).
forbids("V.7.peace.4", succession_terms_are_fixed) :-
    not succession_terms_are_open,
    succession_peace,
    transfers(_, _, _).
forbids("V.7.peace.4", succession_terms_are_fixed) :-
    not succession_terms_are_open,
    cession(Clause, _, Owner, Receiver),
    succession_front(Owner, Receiver),
    not apart_from_succession(Clause).
refers("V.7.peace.4", score_the_peace_level) :- succession_peace.

% The peace ends ENG's sieges and occupations, so those that a Spanish defeat may turn into cessions are noted.
english_base("Gibraltar"; "Baleares").
sets("V.7", succession_held(Province), true) :-
    succession_peace("ENG", "SPA"),
    not spanish_fate(victory),
    english_base(Province),
    army_in(Province, "ENG").
presets("V.7", succession_held(Province), false) :- step(end_turn), succession_held(Province).
