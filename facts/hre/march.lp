% The forced march table. A row gives its lowest and highest total.

%% HRE.march.1
%% From 1 to 4, the march succeeds.
table_row("HRE.march.1", forced_march, 1, 4, success).

%% HRE.march.2
%% On 5, the unit halts.
table_row("HRE.march.2", forced_march, 5, 5, halt).

%% HRE.march.3
%% On 6, the unit is eliminated.
table_row("HRE.march.3", forced_march, 6, 6, eliminated).

%% HRE.march.modifier.1
%% Heavy artillery adds 1 to the roll.
march_arm("HRE.march.modifier.1", heavy_artillery, 1).

%% HRE.march.modifier.2
%% Elite cavalry and reiters take 1 off the roll.
march_arm("HRE.march.modifier.2", (elite_cavalry; reiter), -1).

%% HRE.march.modifier.3
%% Light cavalry takes 2 off the roll.
march_arm("HRE.march.modifier.3", light_cavalry, -2).

%% HRE.march.modifier.4
%% A march of two extra movement points adds 1 to the roll.
march_length("HRE.march.modifier.4", 2, 1).

%% HRE.march.modifier.5
%% A +1 leader takes 1 off the roll.
leader_effect("HRE.march.modifier.5", forced_march, 1, -1).

%% HRE.march.modifier.6
%% A +2 leader takes 2 off the roll.
leader_effect("HRE.march.modifier.6", forced_march, 2, -2).
