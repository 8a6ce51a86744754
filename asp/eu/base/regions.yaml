load: []
surveys: {}

says:
  region_of_area(area, region): "{area} lies in {region}"
