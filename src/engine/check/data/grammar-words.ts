import { wordList, wordTable } from "../word-list.ts";

export const FUNCTION_WORDS = wordList(`
  a an the this that these those some any each every all both either neither no none another other others such own same
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
  it its itself they them their theirs themselves who whom whose which what when where why how whatever whoever whenever
  am is are was were be been being do does did doing done have has had having can could will would shall should may
  might must cannot not nor and or but so yet if then than because as while until till unless though although whether
  since once of in on at to for from by with without about into onto over under up down out off through across around
  after before between among against during within behind above below near past per via vs versus upon toward towards
  here there now just only even still also too very really quite much many more most less least few fewer ever never
  always often again already almost else instead rather away back
  i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'll
  they're they've they'd they'll that's that'll there's here's what's who's where's how's why's let's
  isn't aren't wasn't weren't don't doesn't didn't haven't hasn't hadn't can't couldn't won't wouldn't shouldn't ain't
  dont doesnt didnt isnt cant wont im ive youre thats heres whats`);

export const IRREGULAR_PLURALS = wordList("people men women children staff teeth fish sheep mice");

/** Past forms that do not end in -ed, by their plain verb. */
export const IRREGULAR_PASTS = wordTable({
  beat: "beaten",
  become: "became",
  begin: "began begun",
  bite: "bitten",
  blow: "blew blown",
  break: "broke broken",
  bring: "brought",
  build: "built",
  burn: "burnt",
  buy: "bought",
  catch: "caught",
  choose: "chose chosen",
  come: "came",
  deal: "dealt",
  dig: "dug",
  draw: "drew drawn",
  drink: "drank drunk",
  drive: "drove driven",
  eat: "ate eaten",
  fall: "fell fallen",
  feed: "fed",
  feel: "felt",
  fight: "fought",
  find: "found",
  fly: "flew flown",
  forget: "forgot forgotten",
  forgive: "forgave",
  freeze: "froze frozen",
  get: "got gotten",
  give: "gave given",
  go: "went gone",
  grow: "grew grown",
  hang: "hung",
  hear: "heard",
  hide: "hid",
  hold: "held",
  keep: "kept",
  know: "knew known",
  lead: "led",
  learn: "learnt",
  leave: "left",
  lend: "lent",
  lose: "lost",
  make: "made",
  mean: "meant",
  meet: "met",
  pay: "paid",
  quit: "quit",
  ride: "rode ridden",
  rise: "rose risen",
  run: "ran",
  say: "said",
  see: "saw seen",
  sell: "sold",
  send: "sent",
  shoot: "shot",
  shrink: "shrank shrunk",
  sing: "sang sung",
  sink: "sank sunk",
  sit: "sat",
  sleep: "slept",
  speak: "spoke spoken",
  spend: "spent",
  stand: "stood",
  steal: "stole stolen",
  stick: "stuck",
  swear: "swore",
  swim: "swam",
  take: "took taken",
  teach: "taught",
  tear: "tore torn",
  tell: "told",
  think: "thought",
  throw: "threw thrown",
  understand: "understood",
  wake: "woke woken",
  wear: "wore worn",
  win: "won",
  write: "wrote written",
});
