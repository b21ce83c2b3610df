-- The rules of frozen_pack.json as a game's programmer would write them for LuaJIT. Prints the means as JSON.
local ffi = require("ffi")
jit.opt.start("maxtrace=8000", "maxside=1000", "maxmcode=16384", "sizemcode=4096", "hotexit=200") -- the best of those tried
local RUNS, TURNS, BINS, VARIABLES = tonumber(arg[1]), tonumber(arg[2]), 512, 24
local FOOD, WOOD, STONE, MONEY, HORSES, POWDER, FIREARMS, ORE, FUR, FISH = 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
local CITIZENS, COSSACKS, GLORY, FAITH, DEFENCE = 10, 11, 12, 13, 14
local FIELDS, CHURCH, WALLS, MILL, SMITHY, STAROSTA, BESIEGED, CASTING, BELL = 15, 16, 17, 18, 19, 20, 21, 22, 23
local START = ffi.new("double[24]", {120, 30, 10, 60, 16, 8, 3, 0, 4, 6, 20, 6, 5, 5, 2, 2, 0, 0, 0, 0, 1, 0, 0, 0})
local SCALE = ffi.new("double[24]", {1 / 4, 1 / 16, 1 / 8, 1 / 16, 1, 1, 1, 1, 1, 1, 1 / 2, 1, 1 / 2, 1 / 2,
                                     1, 1, 1, 1, 1, 1, 1, 1, 1, 1})
local random, floor, min, max = math.random, math.floor, math.min, math.max
local v = ffi.new("double[24]")
local sums = ffi.new("double[?]", (TURNS + 1) * VARIABLES)
local histograms = ffi.new("int32_t[?]", (TURNS + 1) * VARIABLES * BINS)
local counts, ready, run, offers, later = {}, {}, {}, {}, {}

local function hit(path) counts[path] = (counts[path] or 0) + 1 end
local function add(slot, amount) v[slot] = max(0, floor(v[slot] + amount + 0.5)) end
local function luck(percent) return random() * 100 < percent end
local function rested(id) return (ready[id] or 0) <= run.turn end
local function fire(id, cooldown) hit(id); ready[id] = run.turn + cooldown end
local function odds() return min(90, 20 + v[COSSACKS] + min(v[FIREARMS], v[COSSACKS]) + v[DEFENCE]) end
local function weigh(available, weight) return available and weight or 0 end
local function wait(turns, action)
  local list = later[(run.turn + turns) % 4]
  list.n = list.n + 1
  list[list.n] = action
end
local function offer(answer) run.open = run.open + 1; offers[run.open] = answer end
local function pick(a, b, c, d)
  local left = random() * (a + b + c + d)
  return left < a and 1 or left < a + b and 2 or left < a + b + c and 3 or 4
end

local function firstPeal()
  hit("first_peal"); v[CASTING] = 0; v[BELL] = 1; add(FAITH, 15); add(GLORY, 8); add(DEFENCE, 4)
end
local function bellChoice()
  local n = pick(weigh(v[MONEY] >= 20, 1), weigh(v[FOOD] >= 15, 1), 1, 0)
  if n == 1 then hit("bell_casting.silver"); add(MONEY, -20); add(FAITH, 5); wait(1, firstPeal)
  elseif n == 2 then hit("bell_casting.pots"); add(FOOD, -15); wait(1, firstPeal)
  else
    hit("bell_casting.thin")
    if luck(50) then hit("bell_casting.thin.whole"); wait(1, firstPeal)
    else hit("bell_casting.thin.cracked"); v[CASTING] = 0; add(FAITH, -3) end
  end
end
local function bellCasting() if v[CASTING] == 1 then hit("bell_casting"); offer(bellChoice) end end
local function ransomed()
  if luck(30) then hit("buy_prisoners.yes.success"); add(MONEY, -40); add(CITIZENS, 5)
  else
    hit("buy_prisoners.yes.failure"); run.blows = run.turn
    add(MONEY, 20); add(GLORY, 10); add(CITIZENS, 15); add(FAITH, 10)
  end
end
local function sold()
  if luck(80) then hit("merchant.yes.success"); add(MONEY, 2 * (v[FUR] + v[FISH])) else hit("merchant.yes.failure") end
  v[FUR] = 0; v[FISH] = 0
end
local function saltBack()
  local n = pick(6, 2, 2, 0)
  if n == 1 then hit("salt_road.join.profit"); add(MONEY, 55)
  elseif n == 2 then hit("salt_road.join.tolls"); add(MONEY, 20)
  else hit("salt_road.join.rain") end
end
local function armyBack()
  if luck(run.odds) then
    hit("campaign.march.loot"); add(COSSACKS, run.army); add(MONEY, 80); add(HORSES, 10); add(CITIZENS, 4); add(GLORY, 12)
  elseif luck(50) then hit("campaign.march.empty"); add(COSSACKS, run.army); add(HORSES, 5)
  else hit("campaign.march.lost"); v[FIREARMS] = 0; add(GLORY, -5) end
end

local answers = {}
function answers.building()
  local field = weigh(v[FIELDS] < 8 and v[WOOD] >= 15 and v[MONEY] >= 10, 2)
  local church = field + weigh(v[CHURCH] == 0 and v[WOOD] >= 30 and v[STONE] >= 10 and v[MONEY] >= 20, 3)
  local walls = church + weigh(v[WALLS] < 4 and v[WOOD] >= 25 and v[STONE] >= 20, 1)
  local mill = walls + weigh(v[MILL] < 2 and v[WOOD] >= 30 and v[MONEY] >= 25, 1)
  local smithy = mill + weigh(v[SMITHY] == 0 and v[WOOD] >= 15 and v[STONE] >= 15, 1)
  local left = random() * (smithy + 1)
  if left < field then hit("building.field"); add(WOOD, -15); add(MONEY, -10); add(FIELDS, 1)
  elseif left < church then
    hit("building.church"); add(WOOD, -30); add(STONE, -10); add(MONEY, -20); add(CHURCH, 1); add(FAITH, 10)
  elseif left < walls then hit("building.walls"); add(WOOD, -25); add(STONE, -20); add(WALLS, 1); add(DEFENCE, 8)
  elseif left < mill then hit("building.mill"); add(WOOD, -30); add(MONEY, -25); add(MILL, 1)
  elseif left < smithy then hit("building.smithy"); add(WOOD, -15); add(STONE, -15); add(SMITHY, 1) end
  if left >= smithy or run.turn < TURNS then hit("building.done") end
end
function answers.wolves()
  local n = pick(weigh(v[FIREARMS] >= 1 and v[POWDER] >= 2, 1), weigh(v[WOOD] >= 8, 1), 1, 0)
  if n == 1 then
    hit("wolves.hunt"); add(POWDER, -2)
    if luck(70) then hit("wolves.hunt.pelts"); add(FUR, 8); add(GLORY, 1) else hit("wolves.hunt.fooled"); add(HORSES, -2) end
  elseif n == 2 then hit("wolves.fires"); add(WOOD, -8)
  else hit("wolves.dogs"); add(HORSES, -2) end
end
function answers.bell_founder()
  if pick(weigh(v[MONEY] >= 30 and v[WOOD] >= 10, 2), 1, 0, 0) == 1 then
    hit("bell_founder.order"); add(MONEY, -30); add(WOOD, -10); v[CASTING] = 1; wait(3, bellCasting)
  else hit("bell_founder.plank") end
end
function answers.dry_wells()
  local n = pick(weigh(v[FOOD] >= 15, 2), 1, 1, 0)
  if n == 1 then hit("dry_wells.share"); run.shared = run.turn; add(FOOD, -15); add(GLORY, 2)
  elseif n == 2 then hit("dry_wells.charge"); add(HORSES, 3)
  else hit("dry_wells.refuse"); add(FAITH, -3) end
end
function answers.kobzar()
  local n = pick(weigh(v[FOOD] >= 12, 1), weigh(v[MONEY] >= 8, 1), 1, 0)
  if n == 1 then hit("kobzar.host"); add(FOOD, -12); add(GLORY, 5)
  elseif n == 2 then hit("kobzar.psalms"); add(MONEY, -8); add(FAITH, 6)
  else hit("kobzar.no_room"); add(GLORY, -3) end
end
function answers.runaways()
  local n = pick(weigh(v[FOOD] >= 10, 2), weigh(v[MONEY] >= 25, 1), 1, 0)
  if n == 1 then
    hit("runaways.shelter"); add(FOOD, -10); add(CITIZENS, 6); add(GLORY, 3)
    if luck(40) then hit("runaways.shelter.reported"); v[STAROSTA] = 0 else hit("runaways.shelter.stays"); add(CITIZENS, 1) end
  elseif n == 2 then hit("runaways.buy_out"); add(MONEY, -25); add(CITIZENS, 6); add(FAITH, 3)
  else hit("runaways.send_on"); add(GLORY, -2) end
end
function answers.starosta()
  local n = pick(weigh(v[MONEY] >= 25, 1), weigh(v[FUR] >= 6, 1), 1, 0)
  if n == 1 then
    hit("starosta.pay"); add(MONEY, -25)
    if v[STAROSTA] == 2 then hit("starosta.pay.gift"); add(POWDER, 10) else hit("starosta.pay.mollified"); v[STAROSTA] = 2 end
  elseif n == 2 then hit("starosta.furs"); add(FUR, -6); v[STAROSTA] = max(1, v[STAROSTA])
  else
    hit("starosta.ignore"); add(GLORY, 2)
    if v[STAROSTA] == 0 then hit("starosta.ignore.bailiffs"); add(MONEY, -35); v[STAROSTA] = 1
    else hit("starosta.ignore.offended"); v[STAROSTA] = 0 end
  end
end
function answers.buy_prisoners()
  if v[MONEY] >= 40 and luck(50) then hit("buy_prisoners.yes"); wait(1, ransomed) else hit("buy_prisoners.no") end
end
function answers.gunsmith()
  local n = pick(weigh(v[MONEY] >= 30, 1), weigh(v[MONEY] >= 12, 1), weigh(v[ORE] >= 12 and v[SMITHY] > 0, 3), 1)
  if n == 1 then hit("gunsmith.guns"); add(MONEY, -30); add(FIREARMS, 3)
  elseif n == 2 then hit("gunsmith.powder"); add(MONEY, -12); add(POWDER, 8)
  elseif n == 3 then hit("gunsmith.forge"); add(ORE, -12); add(FIREARMS, 5)
  else hit("gunsmith.look") end
end
function answers.horse_fair()
  local n = pick(weigh(v[MONEY] >= 24, 1), weigh(v[HORSES] >= 6, 1), 1, 0)
  if n == 1 then hit("horse_fair.buy"); add(MONEY, -24); add(HORSES, 6)
  elseif n == 2 then hit("horse_fair.sell"); add(HORSES, -6); add(MONEY, 20)
  else hit("horse_fair.gossip") end
end
function answers.merchant()
  if pick(weigh(v[FUR] + v[FISH] > 0, 2), 1, 0, 0) == 1 then hit("merchant.yes"); wait(1, sold) else hit("merchant.no") end
end
function answers.salt_road()
  if v[MONEY] >= 20 and v[FOOD] >= 10 and luck(50) then
    hit("salt_road.join"); add(MONEY, -20); add(FOOD, -10); wait(2, saltBack)
  else hit("salt_road.stay_home") end
end
function answers.campaign()
  local n = pick(weigh(v[COSSACKS] >= 6 and v[HORSES] >= 5 and v[POWDER] >= 4, 1), weigh(v[FOOD] >= 20, 1), 1, 0)
  if n == 1 then
    hit("campaign.march"); add(HORSES, -5); add(POWDER, -4)
    run.army = v[COSSACKS]; run.odds = 45 + 3 * min(v[FIREARMS], 12); v[COSSACKS] = 0; wait(1, armyBack)
  elseif n == 2 then hit("campaign.feed"); add(FOOD, -20); add(GLORY, 2)
  else hit("campaign.refuse"); add(GLORY, -2) end
end
function answers.raiders()
  local n = pick(weigh(v[COSSACKS] >= 5 and v[POWDER] >= 3, 1), weigh(v[MONEY] >= 60, 1), 1, 0)
  if n == 1 then
    hit("raiders.fight"); add(POWDER, -3)
    if luck(odds()) then hit("raiders.fight.rout"); add(GLORY, 8); add(HORSES, 6); add(MONEY, 20)
    else hit("raiders.fight.beaten"); add(COSSACKS, -4); add(CITIZENS, -8); add(MONEY, -70) end
  elseif n == 2 then hit("raiders.pay"); add(MONEY, -60); add(GLORY, -4)
  else
    hit("raiders.bar")
    if v[BELL] == 1 and luck(50) then hit("raiders.bar.warned")
    elseif v[WALLS] > 0 then hit("raiders.bar.camp"); v[BESIEGED] = 1
    else hit("raiders.bar.plunder"); add(MONEY, -80); add(FOOD, -30); add(HORSES, -5) end
  end
end
function answers.siege()
  local n = pick(weigh(v[COSSACKS] >= 5 and v[POWDER] >= 4, 1), weigh(v[MONEY] >= 70, 1), 1, 0)
  if n == 1 then
    hit("siege.sally"); add(POWDER, -4)
    if luck(odds()) then hit("siege.sally.broken"); v[BESIEGED] = 0; add(GLORY, 12); add(FOOD, 30); add(HORSES, 5)
    else hit("siege.sally.heard"); add(COSSACKS, -3) end
  elseif n == 2 then hit("siege.ransom"); add(MONEY, -70); v[BESIEGED] = 0; add(GLORY, -5)
  else hit("siege.hold"); add(FOOD, -10); add(GLORY, 2) end
end

-- Each season is a list of short steps: one long function would make the tracing compiler copy its tail at each branch.
local steps = {[0] = {}, {}, {}, {}}
local WINTER, SPRING, SUMMER, AUTUMN, ALL = {0}, {1}, {2}, {3}, {0, 1, 2, 3}
local function on(seasons, step) for _, season in ipairs(seasons) do table.insert(steps[season], step) end end
local function free() return v[BESIEGED] == 0 end

on(AUTUMN, function()
  if not free() then return end
  hit("harvest"); v[FOOD] = floor(v[FOOD] * 0.7 + 0.5); add(FOOD, 30 * v[FIELDS] + 20 * v[MILL] + 1.5 * v[CITIZENS])
end)
on(ALL, function()
  hit("daily_work"); add(FOOD, -floor((v[CITIZENS] + v[COSSACKS]) / 2 + 0.5))
  add(WOOD, 4 + v[CITIZENS] / 12); add(STONE, 2 + v[CITIZENS] / 40)
  if run.turn % 4 == 0 then add(FUR, 5) else add(FISH, 3) end
  if v[FOOD] == 0 then hit("hunger"); v[CITIZENS] = floor(v[CITIZENS] * 0.9 + 0.5); add(GLORY, -2) end
end)
on(SPRING, function() if v[FOOD] > 20 then hit("growth"); add(CITIZENS, 1 + v[CITIZENS] / 25) end end)
on(WINTER, function()
  hit("taxes"); add(MONEY, 10 + v[CITIZENS] / 5 + 5 * v[MILL]); hit("building"); offer(answers.building)
  if not luck(25) then return end
  hit("hard_frost")
  if v[WOOD] >= 25 then hit("hard_frost.warm"); add(WOOD, -15) else hit("hard_frost.cold"); v[WOOD] = 0; add(CITIZENS, -2) end
end)
on(WINTER, function()
  if run.turn - run.shared <= 8 and rested("neighbours_gift") and luck(70) then
    fire("neighbours_gift", 8); add(FOOD, 35); add(HORSES, 4)
  end
  if not free() then hit("siege_lifted"); v[BESIEGED] = 0; add(GLORY, 6); add(WOOD, 15) end
end)
on(SPRING, function()
  if not luck(50) then return end
  hit("locusts")
  if luck(40) then hit("locusts.land"); add(FOOD, -50); add(HORSES, -10) else hit("locusts.pass") end
end)
on(SPRING, function()
  if free() and luck(30) then hit("sturgeon"); add(FISH, 15); add(FOOD, 10) end
  if v[CITIZENS] >= 18 and v[COSSACKS] < v[CITIZENS] / 3 and luck(60) then
    hit("volunteers"); add(CITIZENS, -3); add(COSSACKS, 3)
  end
end)
on(SUMMER, function() if free() and rested("bog_iron") and luck(35) then fire("bog_iron", 8); add(ORE, 12) end end)
on(SUMMER, function()
  if not luck(20) then return end
  hit("steppe_fire")
  local mill, church, field = weigh(v[MILL] > 0, 20), weigh(v[CHURCH] > 0, 10), weigh(v[FIELDS] > 1, 25)
  local n = pick(mill, church, field, 100 - mill - church - field)
  if n == 1 then hit("steppe_fire.mill"); add(MILL, -1)
  elseif n == 2 then hit("steppe_fire.church"); add(CHURCH, -1); add(FAITH, -5)
  elseif n == 3 then hit("steppe_fire.field"); add(FIELDS, -1)
  else hit("steppe_fire.stopped"); add(WOOD, -5) end
end)
on(SUMMER, function()
  if run.turn - run.blows <= 8 and free() and rested("traders_revenge") and luck(35) then
    fire("traders_revenge", 12)
    if luck(odds()) then hit("traders_revenge.caught"); add(GLORY, 4); add(HORSES, 3)
    else hit("traders_revenge.burned"); add(FOOD, -25); add(HORSES, -3) end
  end
end)
on(AUTUMN, function()
  if v[POWDER] < 12 and luck(40) then hit("saltpetre"); add(POWDER, 6) end
  if v[GLORY] > 20 and v[CHURCH] > 0 then hit("settlers"); add(CITIZENS, random(3, 7)) end
end)
on(AUTUMN, function()
  if v[FOOD] > 60 and free() and rested("wedding") and luck(25) then
    fire("wedding", 8); add(FOOD, -10); add(CITIZENS, 3); add(FAITH, 2)
  end
end)
on(ALL, function()
  if not luck(10) then return end
  hit("wild_horses")
  if luck(75) then hit("wild_horses.caught"); add(HORSES, 6)
  elseif v[HORSES] > 0 then hit("wild_horses.eloped"); add(HORSES, -1)
  else hit("wild_horses.gone") end
end)

local callers = {}
local function caller(id, cooldown)
  local answer = answers[id]
  return function() fire(id, cooldown); offer(answer); run.room = run.room - 1 end
end
local function visitor(seasons, id, cooldown, chance, holds)
  local call = caller(id, cooldown)
  on(seasons, function()
    if holds() and rested(id) and luck(chance) then run.queued = run.queued + 1; callers[run.queued] = call end
  end)
end
local siege, raiders = caller("siege", 0), caller("raiders", 8)
on({1, 2, 3}, function()
  if not free() then siege()
  elseif v[MONEY] > 120 and v[CITIZENS] > 50 and rested("raiders") and luck(25) then raiders() end
end)
visitor(WINTER, "wolves", 0, 40, function() return v[HORSES] >= 3 end)
visitor(WINTER, "kobzar", 8, 35, function() return v[CASTING] == 0 end)
visitor(SPRING, "bell_founder", 0, 60, function() return v[CHURCH] > 0 and v[FAITH] >= 15 and v[BELL] + v[CASTING] == 0 end)
visitor(SPRING, "runaways", 8, 35, free)
visitor(SPRING, "horse_fair", 0, 35, free)
visitor(SPRING, "salt_road", 0, 40, free)
visitor(SUMMER, "dry_wells", 12, 30, free)
visitor(SUMMER, "gunsmith", 0, 35, free)
visitor(SUMMER, "campaign", 8, 55, function() return free() and v[COSSACKS] >= 6 end)
visitor(AUTUMN, "starosta", 8, 40, function() return free() and v[CITIZENS] > 25 end)
visitor(AUTUMN, "buy_prisoners", 12, 100, function() return v[MONEY] > 40 end)
visitor(AUTUMN, "merchant", 0, 60, function() return free() and v[FUR] + v[FISH] >= 10 end)

local function admitVisitors()
  while run.queued > 0 and run.room > 0 do
    local i = random(run.queued)
    callers[i]()
    callers[i] = callers[run.queued]
    run.queued = run.queued - 1
  end
end

local function record(turn)
  for i = 0, VARIABLES - 1 do
    local cell = turn * VARIABLES + i
    local bin = cell * BINS + min(BINS - 1, floor(v[i] * SCALE[i]))
    sums[cell] = sums[cell] + v[i]
    histograms[bin] = histograms[bin] + 1
  end
end

for season = 0, 3 do later[season] = {n = 0} end
for _ = 1, RUNS do
  ffi.copy(v, START, ffi.sizeof(START))
  for id in pairs(ready) do ready[id] = 0 end
  for season = 0, 3 do later[season].n = 0 end
  run.shared, run.blows = -1e9, -1e9
  record(0)
  for turn = 1, TURNS do
    local season = turn % 4
    run.turn, run.open, run.queued, run.room = turn, 0, 0, 3
    local due = later[season]
    for i = 1, due.n do due[i]() end
    due.n = 0
    local list = steps[season]
    for i = 1, #list do list[i]() end
    admitVisitors()
    for i = 1, run.open do offers[i]() end
    record(turn)
  end
end

local paths, values = {}, {}
for path, count in pairs(counts) do paths[#paths + 1] = string.format('"%s": %.6f', path, count / RUNS) end
for i = 0, VARIABLES - 1 do values[i + 1] = string.format("%.6f", sums[TURNS * VARIABLES + i] / RUNS) end
print('{"paths": {' .. table.concat(paths, ", ") .. '}, "values": [' .. table.concat(values, ", ") .. "]}")
