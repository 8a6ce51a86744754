load: [end_turn, stated_first_turn]
surveys: {}

facts:
  stated_period:
    path: period
    type: period
    default: none
    fixed: true
    label: the period that overrules the calendar
  stated_first_turn(period):
    path: calendar/{period}
    type: turn_number
    default: none
    fixed: true
    label: the first turn of period {period}

says:
  calendar_out_of_order(period, next): in `calendar`, period {next} does not start after period {period}
