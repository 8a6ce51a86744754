%% base.trade_zone
%% A trade zone is an STZ, unless it is the CTZ of a major power or the state marks it as a CTZ.

ctz("CTZ France"; "CTZ England"; "CTZ Spain"; "CTZ Holland"; "CTZ Russia"; "CTZ Turkey").
ctz(Zone) :- marked_ctz(Zone).
