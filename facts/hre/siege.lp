% The siege table. A row gives its lowest and highest total; its toll, the besieger's and the defender's losses.

%% HRE.siege.1
%% Up to 1, the besieger loses two units and the fortress holds.
table_row("HRE.siege.1", siege, #inf, 1, besieger_loses_2).
siege_toll("HRE.siege.1", 2, 0, holds).

%% HRE.siege.2
%% On 2, the besieger loses one unit and the fortress holds.
table_row("HRE.siege.2", siege, 2, 2, besieger_loses_1).
siege_toll("HRE.siege.2", 1, 0, holds).

%% HRE.siege.3
%% On 3 or 4, both sides lose one unit and the fortress holds.
table_row("HRE.siege.3", siege, 3, 4, both_lose_1).
siege_toll("HRE.siege.3", 1, 1, holds).

%% HRE.siege.4
%% On 5 or 6, both sides lose one unit and the fortress falls.
table_row("HRE.siege.4", siege, 5, 6, both_lose_1_surrender).
siege_toll("HRE.siege.4", 1, 1, falls).

%% HRE.siege.5
%% From 7, the fortress falls and nobody loses a unit.
table_row("HRE.siege.5", siege, 7, #sup, surrender).
siege_toll("HRE.siege.5", 0, 0, falls).

%% HRE.siege.modifier.1
%% Each light artillery of the defender takes 1 off the roll.
siege_gun("HRE.siege.modifier.1", defender, light_artillery, -1).

%% HRE.siege.modifier.2
%% Each heavy artillery of the defender takes 4 off the roll.
siege_gun("HRE.siege.modifier.2", defender, heavy_artillery, -4).

%% HRE.siege.modifier.3
%% Each light artillery of the attacker adds 1 to the roll.
siege_gun("HRE.siege.modifier.3", attacker, light_artillery, 1).

%% HRE.siege.modifier.4
%% Each heavy artillery of the attacker adds 4 to the roll.
siege_gun("HRE.siege.modifier.4", attacker, heavy_artillery, 4).

%% HRE.siege.modifier.5
%% An attacker with three times the defender's units adds 2.
siege_ratio("HRE.siege.modifier.5", 3, 2).

%% HRE.siege.modifier.6
%% An attacker with twice the defender's units adds 1.
siege_ratio("HRE.siege.modifier.6", 2, 1).

%% HRE.siege.note
%% One leader's bonus counts on each side: the attacker's for the roll, the defender's against it.
siege_leader("HRE.siege.note", attacker, 1).
siege_leader("HRE.siege.note", defender, -1).
