load: [options]
needs: [board]

actions:
  buy(by):
    slots:
      units: {type: count, keys: unit}
      province: {optional: true, new: true, help: Where the units are placed.}
      total: {type: number, optional: true, help: What the purchase is claimed to cost.}
    wording: "{by} buys {units}[ in {province}]"
    help: Buy units with crowns.
    clauses: [base.purchase]
    mail:
      phrases:
        - "~buy|~pay|lay {units}"
        - "new|replacement|please|want {units}"
        - "treat|pick {units}"
        - "get me {units}"
        - "more|add {units}"
        - "rebuild {units}"
        - "grab|cast {units}"
      in_conditions: ["get {units} {province}"]
      words: new fresh more another ~place crown money cost total ~pay down location deliver assemble out windfall
      cues: {province: in at to, total: _crown}

says:
  priced(count, unit, price, sum): "{count} {unit} at {price} each: {sum}"
  stack_is_full(unit): a state cannot hold more than 999 {unit} in one stack
  nothing_bought: the purchase names no unit
  bought_reduced(unit): units are bought at full strength, not as {unit}
  cannot_afford(power, sum): the purchase costs {sum}, which is more crowns than {power} has
  beyond_its_means(power): "{power} cannot afford it"
  wrong_total(total, claim): the total is {total}, not {claim}
  to_be_placed(power, count, unit): "{power} has {count} new {unit}, which the state does not place"
  pool_runs_short(pool, stock, count): "{pool} is {stock}, and {count} are bought"
  danes_are_gone: Denmark's leaders and Combat units are out of the game for good
