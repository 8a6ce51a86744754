%% V.9.administration.4
%% FRA has +5 to its competition attempts in CTZ France, for good. Attempts against it suffer no malus.
grants("V.9.administration.4", compete("FRA", "CTZ France")) :- colbert_target(_).
pool("V.9.administration.4", compete("FRA", "CTZ France"), against, Rival) :- colbert_target(Rival).
tells("V.9.administration.4", colbert_bonus_applies) :-
    mercantilism,
    competes("FRA", Rival, "CTZ France"),
    not colbert_exempt(Rival).
tells("V.9.administration.4", colbert_no_malus) :-
    mercantilism,
    competes(_, "FRA", "CTZ France").
