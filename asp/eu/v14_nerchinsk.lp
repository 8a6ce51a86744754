% V.14: the Treaty of Nerchinsk. What lasts of an accepted treaty is in v14_nerchinsk_border.lp.

%% V.14.events.1
%% China offers RUS a treaty on the borders of Sibir, and RUS must answer.
nerchinsk_this_turn :- running("V.14"), this_turn("V.14").
nerchinsk_is_answered :- nerchinsk_treaty(_).
nerchinsk_on_offer :- nerchinsk_this_turn, not nerchinsk_is_answered.
duty("V.14.events.1", "RUS", nerchinsk_answer_owed, events) :- nerchinsk_on_offer.
grants("V.14.events.1", (accept_treaty("RUS"); decline_treaty("RUS"))) :- nerchinsk_on_offer.

nerchinsk_replies(Country, accepted) :- step(accept_treaty(Country)).
nerchinsk_replies(Country, declined) :- step(decline_treaty(Country)).
unmet("V.14.events.1", nerchinsk_only_russia(Country)) :-
    nerchinsk_replies(Country, _),
    Country != "RUS".
unmet("V.14.events.1", nerchinsk_answered(Reply)) :-
    nerchinsk_replies(_, _),
    nerchinsk_treaty(Reply).
nerchinsk_answer(Reply) :- nerchinsk_replies(_, Reply), permitted.
sets("V.14.events.1", nerchinsk_treaty, Reply) :- nerchinsk_answer(Reply).

%% V.14.events.2
%% If RUS accepts, China gets the four provinces of Baikal and Amour that border Corea or Manchu, with their
%% natives at full strength. Every COL in them is lost.
nerchinsk_ceded(Site) :-
    nerchinsk_answer(accepted),
    colony_area(Site, ("Baikal"; "Amour")),
    colony_borders(Site, ("Corea"; "Manchu")).
asks("V.14.events.2", nerchinsk_fate(Site)) :- nerchinsk_ceded(Site).
answers("V.14.events.2", nerchinsk_fate(Site), lost) :-
    nerchinsk_ceded(Site),
    colony_kind(Site, col).
answers("V.14.events.2", nerchinsk_fate(Site), kept) :-
    nerchinsk_ceded(Site),
    colony_kind(Site, tp),
    reading(nerchinsk_trading_posts, tps_stay).
answers("V.14.events.2", nerchinsk_fate(Site), lost) :-
    nerchinsk_ceded(Site),
    reading(nerchinsk_trading_posts, tps_go).
sets("V.14.events.2", colony(Site), false) :- answer(nerchinsk_fate(Site), lost).
refers("V.14.events.2", nerchinsk_restore_natives) :- nerchinsk_answer(accepted).
ends("V.14.events.2", "V.14") :- nerchinsk_answer(accepted).

%% V.14.events.3
%% If RUS declines, China declares war on it. The war is fought as in Europe, but native militias count.
starts_war("V.14.events.3", "China", "RUS", "V.14") :- nerchinsk_answer(declined).
% The game master may let RUS change its answer.
sets("V.14.events.3", status("V.14"), running) :-
    nerchinsk_answer(declined),
    status("V.14", finished).
event_war("V.14", "China", Enemy) :-
    running("V.14"),
    not nerchinsk_on_offer,
    caused_by("V.14", "China", Enemy).
% The war may have been under way already, or typed in without its cause.
event_war("V.14", "China", "RUS") :-
    running("V.14"),
    nerchinsk_treaty(declined),
    enemies("China", "RUS").
lasts_with_its_war("V.14.events.3", "V.14") :- running("V.14").
in_force("V.14.events.3", nerchinsk_european_war, while_lasts("V.14")) :- event_war("V.14", _, _).

%% V.14.peace.1
%% For the peace modifiers, RUS and its allies conquer a province by subduing its natives, and China by destroying
%% a COL or TP in it.
nerchinsk_conquers_by("China", destroyed) :- event_war("V.14", _, _).
% An ally may have declared a war of its own, which names no cause.
nerchinsk_conquers_by(Ally, subdued) :-
    event_war("V.14", _, _),
    enemies("China", Ally).
nerchinsk_fights(Country) :- nerchinsk_conquers_by(Country, _).

nerchinsk_claims(Country, Means) :- step(report_conquest(Country)), given(how, Means).
invalid("V.14.peace.1", nerchinsk_no_war(Country)) :-
    nerchinsk_claims(Country, _),
    not nerchinsk_fights(Country).
invalid("V.14.peace.1", nerchinsk_must_subdue(Country)) :-
    nerchinsk_claims(Country, (destroyed; occupied)),
    nerchinsk_conquers_by(Country, subdued).
invalid("V.14.peace.1", nerchinsk_must_destroy) :-
    nerchinsk_claims(Country, (subdued; occupied)),
    nerchinsk_conquers_by(Country, destroyed).

nerchinsk_china_destroys(Site) :-
    nerchinsk_claims("China", destroyed),
    given(province, Site).
invalid("V.14.peace.1", no_colony_in(Site)) :-
    nerchinsk_china_destroys(Site),
    not colony(Site).
invalid("V.14.peace.1", nerchinsk_not_an_enemys(Site, Owner)) :-
    nerchinsk_china_destroys(Site),
    colony_owner(Site, Owner),
    not enemies("China", Owner).
% A state does not say where China ends, and a COL or TP may stand inside it.
warns("V.14.peace.1", nerchinsk_perhaps_not_chinese(Site, Owner)) :-
    nerchinsk_claims(_, subdued),
    given(province, Site),
    colony_owner(Site, Owner),
    Owner != "China".
warns("V.14.peace.1", site_is_european(Site)) :-
    do(report_conquest),
    given(province, Site),
    province(Site).

nerchinsk_takes(Country, Site) :- taken(report_conquest(Country)), given(province, Site).
sets("V.14.peace.1", nerchinsk_conqueror(Site), Country) :- nerchinsk_takes(Country, Site).
sets("V.14.peace.1", colony(Site), false) :- nerchinsk_takes("China", Site).
presets("V.14.peace.1", nerchinsk_conqueror(Site), none) :-
    war_ending("China", Country),
    nerchinsk_conqueror(Site, Country).
in_force("V.14.peace.1", nerchinsk_conquest(Country, Site), while_lasts("V.14")) :-
    running("V.14"),
    nerchinsk_conqueror(Site, Country).

%% base.conquest
%% The table reports what has been conquered on the rest-of-the-world map. An event says what counts.
permits("base.conquest") :- do(report_conquest).
