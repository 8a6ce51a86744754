% V.12: the restoration of the overthrown king. It outlives the event, and all of it follows from its turn.

restoration_age(Now - Turn) :-
    took_effect("V.12"),
    restoration_turn(Turn),
    now(Now).
restored :- took_effect("V.12"), restoration_turn(_).

%% V.12.peace.1
%% If FRA beats ENG unconditionally while rebel units and a revolt of this event remain, the old king is restored.
%% ENG loses 50 VP and becomes counter-reform.
at_stake("V.12.peace.1", ("FRA"; "ENG")) :- running("V.12").
restoration_sought :-
    running("V.12"),
    not restored,
    permitted,
    unconditional,
    beats("FRA", "ENG").
restoration_revolts :- rebellion_has(revolts), reading(restoration_revolts_left, at_least_one).
restoration_revolts :- rebellion_has(revolts), not restoration_revolt_lost.
restoration :-
    restoration_sought,
    rebellion_has(units),
    restoration_revolts.
sets("V.12.peace.1", restoration_revolt_lost, true) :- running("V.12"), revolt_ending("V.12").
warns("V.12.peace.1", revolt_without_cause(Province)) :-
    restoration_sought,
    not rebellion_has(revolts),
    revolt(Province),
    not revolt_has_cause(Province).
revolt_has_cause(Province) :- revolt_cause(Province, _).

adds("V.12.peace.1", vp("ENG"), -50) :- restoration.
sets("V.12.peace.1", faith("ENG"), counter_reform) :- restoration.
sets("V.12.peace.1", restoration_turn, Now) :- restoration, now(Now).
refers("V.12.peace.1", change_english_advantages) :- restoration.
ends("V.12.peace.1", "V.12") :- restoration.

%% V.12.peace.1a
%% After a restoration the Act of Navigation (IV.9) is annulled.
sets("V.12.peace.1a", status("IV.9"), cancelled) :- restoration.
sets("V.12.peace.1a", played("IV.9"), 1) :- restoration, played("IV.9", 0).
in_force("V.12.peace.1a", navigation_act_annulled, for_good) :- restored.
bans("V.12.peace.1a", navigation_act_annulled) :-
    restored,
    rolled("IV.9"),
    claimed(occurs).

%% V.12.peace.1b
%% As the next turn opens, the monarch of ENG dies and a dynastic crisis occurs. The overthrown king returns if he lives.
in_force("V.12.peace.1b", english_king_to_die, as_next_turn_opens) :- restoration_age(0).
restoration_enthrones :- entering(monarch), restoration_age(1).
then("V.12.peace.1b", 1, death("ENG")) :- restoration_enthrones.
refers("V.12.peace.1b", (english_dynastic_crisis; old_king_returns)) :- restoration_enthrones.

%% V.12.peace.1c
%% ENG must enter a dynastic alliance with FRA, and gives it a COL or TP of its own choice as the dowry.
in_force("V.12.peace.1c", english_dynastic_alliance, while_base_rules_keep_it) :- restored.
restoration_chooser("FRA") :- reading(restoration_dowry, france_chooses).
restoration_chooser("ENG") :- not reading(restoration_dowry, france_chooses).
restoration_dowry_open :- restoration_age(0), not restoration_dowry_given.
restoration_dowry_due :- restoration_dowry_open, not restoration_dowry_waived.
restoration_has_dowry :- restoration_dowry_open, colony_owner(_, "ENG").
restoration_dowry_waived :- not restoration_has_dowry, reading(restoration_dowry, (england_chooses; france_chooses)).
duty("V.12.peace.1c", Chooser, choose_english_dowry(Chooser), peace) :-
    restoration_dowry_due,
    restoration_chooser(Chooser).
grants("V.12.peace.1c", choose_dowry(Chooser, Site)) :-
    restoration_dowry_open,
    restoration_chooser(Chooser),
    colony_owner(Site, "ENG").
unmet("V.12.peace.1c", not_an_english_colony(Site)) :-
    step(choose_dowry(_, Site)),
    restoration_dowry_open,
    not colony_owner(Site, "ENG").
sets("V.12.peace.1c", colony_owner(Site), "FRA") :- under("V.12.peace.1c"), step(choose_dowry(_, Site)).
sets("V.12.peace.1c", restoration_dowry_given, true) :- under("V.12.peace.1c").

%% V.12.peace.1d
%% For two turns ENG is in an offensive alliance with FRA, and must answer each of its calls.
restoration_alliance_ends(2) :- reading(restoration_two_turns, next_two).
restoration_alliance_ends(1) :- not reading(restoration_two_turns, next_two).
restoration_allied(Now - Age + Last) :-
    restoration_age(Age),
    restoration_alliance_ends(Last),
    Age <= Last,
    now(Now).
restoration_allied :- restoration_allied(_).
in_force("V.12.peace.1d", english_offensive_alliance, through(turn(Last))) :- restoration_allied(Last).

restoration_callable(Enemy) :-
    restoration_allied,
    enemies("FRA", Enemy),
    not enemies("FRA", "ENG"),
    not enemies("ENG", Enemy).
grants("V.12.peace.1d", summon_ally("FRA", "ENG")) :- restoration_callable(_).
pool("V.12.peace.1d", summon_ally("FRA", "ENG"), against, Enemy) :- restoration_callable(Enemy).
% ENG has no choice, so the call alone brings it in.
restoration_call(Enemy) :-
    step(summon_ally("FRA", "ENG")),
    restoration_allied,
    given(against, Enemy).
called_in("ENG", "FRA", Enemy) :- restoration_call(Enemy).
starts_war("V.12.peace.1d", "ENG", Enemy, none) :- under("V.12.peace.1d"), restoration_call(Enemy).
starts_war("V.12.peace.1d", "ENG", Enemy, Cause) :-
    under("V.12.peace.1d"),
    restoration_call(Enemy),
    front_cause("FRA", Enemy, Cause).

bans("V.12.peace.1d", english_offensive_alliance) :-
    restoration_allied,
    step(confirm_alliance("ENG", _)),
    granted("V.1.diplomacy.2").
overrides("V.12.peace.1d", "V.1.diplomacy.2") :- reading(restoration_devolution, bound_to_france).
overrides("V.1.diplomacy.2", "V.12.peace.1d") :- reading(restoration_devolution, may_ally).

%% V.12.peace.1e
%% ENG may not declare war on FRA while the restored monarch or his successor lives.
restoration_recent :- restoration_age(0..1).
restoration_reigns :- restoration_recent.
restoration_reigns :- restored, restoration_deaths(0..1).
in_force("V.12.peace.1e", england_may_not_fight_france, while_restored_line_reigns) :- restoration_reigns.
forbids("V.12.peace.1e", england_may_not_fight_france) :- restoration_reigns, goes_to_war("ENG", "FRA").
restoration_cb(Clause) :- granted(Clause), declares("ENG", "FRA").
overrides("V.12.peace.1e", Clause) :- restoration_cb(Clause), reading(restoration_ban_and_cb, ban_holds).
overrides(Clause, "V.12.peace.1e") :- restoration_cb(Clause), reading(restoration_ban_and_cb, cb_lifts_it).

% An ENG that is heir to Spain is bound to SPA too, and each ally may call it against the other.
#defined heirs_alliance/1.
restoration_later :-
    restoration_turn(Turn),
    since("V.7", Start),
    Start <= Turn.
restoration_prevails :- restoration_later, reading(restoration_spanish_heir, later_event).
restoration_prevails :- reading(restoration_spanish_heir, france_first).
restoration_yields :- not restoration_later, reading(restoration_spanish_heir, later_event).
bans("V.7.A.diplomacy.2", england_is_bound_to_spain) :- heirs_alliance("ENG"), restoration_call("SPA").
overrides(("V.12.peace.1d"; "V.12.peace.1e"), "V.7.A.diplomacy.2") :- restoration_prevails.
overrides("V.7.A.diplomacy.2", ("V.12.peace.1d"; "V.12.peace.1e")) :- restoration_yields.

% A death reported in the turn after the peace is the one that V.12.peace.1b has already brought about.
warns("V.12.peace.1e", death_already_counted) :- taken(monarch_dies("ENG")), restoration_age(1).
sets("V.12.peace.1e", restoration_deaths, Count + 1) :-
    dies("ENG"),
    restored,
    not restoration_recent,
    restoration_deaths(Count),
    Count < 2.

%% V.12.peace.1f
%% A restoration cancels an Act of Union (VI.8) that has occurred. One that has not may still occur.
sets("V.12.peace.1f", status("VI.8"), cancelled) :- restoration, took_effect("VI.8").
tells("V.12.peace.1f", union_act_cancelled) :- restoration, took_effect("VI.8").
