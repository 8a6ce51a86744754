load: [end_turn]
needs: [base/calendar]
surveys: {}
