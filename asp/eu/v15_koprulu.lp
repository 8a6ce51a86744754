% V.15: Koprülü. His appointment, term and dismissal are in v15_v17_ministers.

%% V.15.events.3
%% TUR gains a Metal manufacture, if one is available.
awards_manufacture("V.15.events.3", "TUR", metal) :- begins("V.15").

%% V.15.events.4
%% Four corrupted pashas are restored.
koprulu_restores(4) :- begins("V.15"), not koprulu_falls_short.
koprulu_falls_short :- corrupted_pashas(0..3), reading(koprulu_few_pashas, up_to_four).
koprulu_restores(Corrupted) :-
    begins("V.15"),
    koprulu_falls_short,
    corrupted_pashas(Corrupted),
    Corrupted > 0.
adds("V.15.events.4", corrupted_pashas, -Restored) :- koprulu_restores(Restored).
refers("V.15.events.4", choose_pashas) :-
    begins("V.15"),
    corrupted_pashas(Corrupted),
    Corrupted > 4.

%% V.15.administration.1
%% While Koprülü serves, TUR cannot attempt Reforms.
in_force("V.15.administration.1", reforms_barred, while_lasts("V.15")) :- in_office("V.15").
bans("V.15.administration.1", reforms_barred) :- step(attempt_reform("TUR")), in_office("V.15").

%% V.15.administration.2
%% While Koprülü serves, TUR may remove one pasha each turn and place another.
koprulu_has_replaced :- koprulu_pasha_replaced(Now), now(Now).
in_force("V.15.administration.2", may_replace_pasha, while_lasts("V.15")) :- in_office("V.15").
grants("V.15.administration.2", replace_pasha("TUR")) :- in_office("V.15").
unmet("V.15.administration.2", pasha_already_replaced) :- do(replace_pasha), koprulu_has_replaced.
unmet("V.15.administration.2", no_corrupted_pasha) :-
    do(replace_pasha),
    given(corrupted, true),
    corrupted_pashas(0).
sets("V.15.administration.2", koprulu_pasha_replaced, Now) :- taken(replace_pasha(_)), now(Now).
adds("V.15.administration.2", corrupted_pashas, -1) :-
    taken(replace_pasha(_)),
    given(corrupted, true),
    not corrupted_pashas(0).
refers("V.15.administration.2", place_new_pasha) :- taken(replace_pasha(_)).

%% base.reform
%% TUR may attempt Reforms, under rule 53.17 of the base game.
permits("base.reform") :- step(attempt_reform("TUR")).
unmet("base.reform", only_turkish_reforms(Country)) :- step(attempt_reform(Country)), Country != "TUR".
refers("base.reform", resolve_reform) :- taken(attempt_reform(_)).
