% Combat values, and what modifies them.

%% HRE.value.1
%% Light artillery has no combat value.
valueless("HRE.value.1", light_artillery).

%% HRE.value.2
%% Heavy artillery has a combat value of 2, in brackets that the charts do not explain.
bracketed_value("HRE.value.2", heavy_artillery, 2).

%% HRE.value.3
%% A light cavalry unit has a combat value of 1.
printed_value("HRE.value.3", light_cavalry, 1).

%% HRE.value.4
%% A reiter has a combat value of 2.
printed_value("HRE.value.4", reiter, 2).

%% HRE.value.5
%% An infantry unit has a combat value of 2.
printed_value("HRE.value.5", infantry, 2).

%% HRE.value.6
%% An elite cavalry unit has a combat value of 3.
printed_value("HRE.value.6", elite_cavalry, 3).

%% HRE.value.7
%% An elite infantry unit has a combat value of 3.
printed_value("HRE.value.7", elite_infantry, 3).

%% HRE.value.8
%% A gendarme has a combat value of 4.
printed_value("HRE.value.8", gendarme, 4).

%% HRE.combat.1
%% Artillery in its stack adds 1 to a unit's value.
artillery_support("HRE.combat.1", 1).

%% HRE.combat.2
%% A +1 leader in its stack adds 1 to a unit's value.
leader_effect("HRE.combat.2", combat_value, 1, 1).

%% HRE.combat.3
%% A +2 leader in its stack adds 2 to a unit's value.
leader_effect("HRE.combat.3", combat_value, 2, 2).

%% HRE.combat.4
%% Mountains and forests take 1 off a cavalry unit's value.
rough_going("HRE.combat.4", (mountain; forest), -1).
