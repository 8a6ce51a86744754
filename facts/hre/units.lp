%% base.counters
%% Each arm has national and non-national counters, and three arms have a weaker side.
artillery(light_artillery; heavy_artillery).
cavalry(light_cavalry; reiter; elite_cavalry; gendarme).
foot(infantry; elite_infantry).

hired(light_artillery, mercenary_light_artillery).
hired(heavy_artillery, mercenary_heavy_artillery).
hired(light_cavalry, mercenary_light_cavalry).
hired(reiter, mercenary_reiter).
hired(infantry, mercenary_infantry).
hired(elite_infantry, mercenary_elite_infantry).
hired(elite_cavalry, mercenary_elite_cavalry).
hired(gendarme, mercenary_gendarme).
hired(leader, mercenary_leader).

weaker_side(elite_infantry, reduced_elite_infantry).
weaker_side(elite_cavalry, reduced_elite_cavalry).
weaker_side(gendarme, reduced_gendarme).
weaker_side(mercenary_elite_infantry, reduced_mercenary_elite_infantry).
weaker_side(mercenary_elite_cavalry, reduced_mercenary_elite_cavalry).
weaker_side(mercenary_gendarme, reduced_mercenary_gendarme).

% These have counters, but nobody plays them unless the state lists them as players.
unplayed_power("Denmark"; "Hanseatic League"; "Marauders").
