% The steps, and the values of their slots, that only the rules themselves can tell. See step.lp.

#external step(Action) : then(_, _, Action). [free]
#external given(Slot, Value) : pool(_, _, Slot, Value), audit_numeric(_, Slot, _, _). [free]
#external given(Slot, Number) : range(_, _, Slot, Low, High), Number = (Low; High), Low <= High. [free]
#external given(Slot, Key, Number) :
    range(_, _, Slot, Key, Low, High), Number = (Low; High), Low <= High, audit_tried(_, Slot, Key, _). [free]
#external audit_queued(Level, Order, Action) : then(_, Order, Action), Level = 1..3. [free]
