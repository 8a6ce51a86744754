%% base.region
%% A COL or TP whose region is left out lies in the region of its area, where that is beyond doubt.

area_lies_in("Ohio", "North America").
area_lies_in(("Cuba"; "Haiti"; "Antilles"), "West Indies").
area_lies_in(("Delhi"; "Oudh"; "Bengale"; "Orissa"; "Carnatic"; "Gujarat"; "Marathi"), "Asia").
area_lies_in(("Formosa"; "Baikal"; "Amour"; "Corea"; "Manchu"), "Asia").

% A region that the state gives stands, since groups divide the map in their own ways.
impossible("base.region", region_of_area(Area, Region)) :-
    wholly_unknown(colony_region(Site)),
    colony_area(Site, Area),
    area_lies_in(Area, Region),
    not colony_region(Site, Region).
