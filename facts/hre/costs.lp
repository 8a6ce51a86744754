% What a unit costs, in crowns.

%% HRE.cost.1
%% A light artillery unit costs 1 crown.
price("HRE.cost.1", light_artillery, 1).

%% HRE.cost.2
%% A light cavalry unit costs 2 crowns.
price("HRE.cost.2", light_cavalry, 2).

%% HRE.cost.3
%% An infantry unit costs 2 crowns.
price("HRE.cost.3", infantry, 2).

%% HRE.cost.4
%% A reiter costs 2 crowns.
price("HRE.cost.4", reiter, 2).

%% HRE.cost.5
%% A naval unit costs 2 crowns.
price("HRE.cost.5", naval, 2).

%% HRE.cost.6
%% A leader costs 3 crowns.
price("HRE.cost.6", leader, 3).

%% HRE.cost.7
%% An elite infantry unit costs 3 crowns.
price("HRE.cost.7", elite_infantry, 3).

%% HRE.cost.8
%% An elite cavalry unit costs 3 crowns.
price("HRE.cost.8", elite_cavalry, 3).

%% HRE.cost.9
%% A heavy artillery unit costs 3 crowns.
price("HRE.cost.9", heavy_artillery, 3).

%% HRE.cost.10
%% A gendarme costs 5 crowns.
price("HRE.cost.10", gendarme, 5).
