/** Guards that look only at the words of a slot, in lower case with contractions written out. */
export const WORDINGS: Record<string, RegExp> = {
  aboutYou: /\byou\b/,
  abstains: /^(?:i|we) (?:don't|never) (?:own|use|buy|eat|drink|post|hire|do|wear|offer)\b/,
  /** Nobody goes looking for these, whatever they are about. */
  abstract:
    /\b(?:things|reasons|facts|lessons|secrets|rules|mistakes|signs|myths|lies|flags|words|changes|decisions|habits|rest|everything)$/,
  admired:
    /^(?:good|great|successful|rich|wealthy|top|smart|confident|happy|productive|professional|pro) |^(?:pros|experts|doctors|chefs|millionaires|\w+ists)$/,
  advises: /\b(?:should|shouldn't|must|need)\b/,
  announces: /^here (?:is|are) /,
  asksWhy: /^why (?:do|does|did|is|are|was|were|won't|can't|doesn't|isn't|aren't|am|has|have) /,
  /** What "don't" forbids. "Don't worry" and "don't just" forbid nothing. */
  banned:
    /^(?!(?:forget|worry|miss|underestimate|panic|give up|stop|quit|be|let|feel|sleep on|believe)\b)(?!.*\b(?:any\w*|if|unless|yet|again|just|only)\b)\S+ /,
  being: /^be /,
  blames: /^an? (?:\w+ )?(?:mistake|(?:bad|terrible|awful) idea)$/,
  byYou: /^you /,
  comparative: /\b(?:better|more|less|faster|longer)$/,
  condemns:
    /^(?:\w+ly |so |way |just )?(?:over(?:rated|priced|hyped)|useless|pointless|dead|a (?:scam|trap|ripoff|waste of \w+))$/,
  conditioned: /\b(?:without|if|even)\b/,
  confides: /^(?!.*\b(?:this|these|here)\b)i .*\b(?:still|hate|can't|don't know)\b/,
  /** The second half of "It isn't X. It's Y." and of "X isn't the problem. Y is." */
  corrects: /^(?:it|they|you|he|she) |\b(?:is|are|does|do|will)$/,
  date: /^(?:\S+ \w+ ago|yesterday|(?:last|this) (?:night|morning|week|month|year|spring|summer|fall|autumn|winter)|in 20\d\d)$/,
  dated: /^\S+ \w+ ago$/,
  described: /\b(?:that|who)\b/,
  /** A step that can be taken, where "forget it" and "keep going" are none. */
  doable:
    /^(?!(?:don't|do not|never|stop|quit|avoid|ditch|skip|forget|ignore|try|start|keep \w+ing|remember|make sure|be|have|know|always|just|listen|watch this|read this)\b)\S+ /,
  easing: /^(?:better|easier|smarter)$/,
  explained: /\b(?:by|using|with|\w+ing)\b/,
  future: /\bwill\b/,
  gain: /^(?:better|more|\w+ier|faster|stronger|happier) (?!.*\bthan\b)/,
  /** "What you feel may be wrong": the opening clause is the subject of a later verb. */
  goesOn:
    /^(?:\S+ ){3}.*(?<!\b(?:you|i|we|they|it|what|that|who) )\b(?:may|might|can|could|will|is|isn't|tells|says|matters) \S/,
  habitual: /^[a-z]+ing /,
  indefinite: /^an? /,
  /** A question that the line goes on to answer. */
  inquires: /^(?:why|how|what|where|which|when|can|should|is|are) (?!.*\byou (?:think|say|rather|last|wish)\b)/,
  /** Only the viewer knows, so the line cannot promise the answer. */
  introspects: /\byou (?:have|spend|spent|own|want|feel|use)\b/,
  inward: /\b(?:brain|mind|body|heart|gut|memory|life|future|past|ideas|dog|cat|puppy|baby|toddler|kids?)$/,
  /** An opinion, which one holds and does not come to know. */
  judges: /\b(?:is|are) (?:an?|the|over\w+|under\w+|useless|pointless|dead)\b/,
  /** A question about the world, which the viewer cannot answer by looking inward. */
  knowable: /^(?:is|are|does|do|can|will) (?!you\b)/,
  lengthy: /\b(?:days|weeks|months|years)$/,
  limited: /\b(?:until|unless)\b/,
  madeByOthers: /^(?!that ma).*\b(?:make|makes|made|making)\b/,
  measured:
    /\b(?:\w*spoons|cups|drops|pounds|ounces|grams|gallons|inches|miles|dollars|thirds|quarters|glasses|pairs)$/,
  measures: /^how (?:much|many|long|often|far|fast) /,
  methods: /\b(?:ways|steps|tips|tricks|hacks)$/,
  mistakes: /\b(?:mistakes|errors)$/,
  modal: /^you (?:can|could|would|should|will|know|need)\b/,
  mostOf: /\b(?:beats?|than) most /,
  nameable: /^(?:one|biggest|first|hidden|real|only|most) /,
  nobody: /^(?:nobody|no one|nothing|no) /,
  nounLed: /^(?!(?:you|me|it|how|what|why)\b)/,
  occasioned: /\b(?:when|after|once) (?:i|we) /,
  oneWord: /^\S+$/,
  ongoing: /^you are /,
  /** A question with an answer to find out, and no yes or no. */
  open: /^(?:what|how|where|which|who|when) (?!.*\bnone\b)(?!.*\b(?:do|did|would|will) you (?:think|do|say|rather|pick|choose|last|wish)\b)/,
  /** Only the viewer can answer it. */
  personal: /^(?:what|which|who|how|where) (?:\S+ ){0,4}(?:would|did) you (?!do\b|say\b|rather\b)/,
  pitfalls: /\b(?:flags|signs|traps|scams|lies|myths)$/,
  points: /\b(?:this|these|here)\b/,
  /** The subject does more than one would expect of it. */
  potent: /\b(?:can|could|more|beats?|saves?|fix(?:es)?|doubles?|ruins?|kills?)\b(?!')/,
  praises: /\b(?:better|great|fine|well|enough|right|okay|best|going to|about to|looking at|watching|reading)\b/,
  /** After "the": a noun that promises an answer, with no main verb after it. */
  promise:
    /^(?:\S+ ){0,2}(?:thing|mistake|secret|cost|problem|trick|rule|habit|question|downside|step|sign|part|hack|tool|app|setting|recipe|exercise|routine) (?:that|of|to|with|i|we|you|nobody|no one|most|every|everyone)\b(?!.*\b(?:is|was|are|isn't|can|may|could|will)\b)/,
  /** Three words are enough to tell "to cut the bitterness" from "to work". */
  purpose: /^\S+ \S+ \S/,
  /** What to do in place of a habit, as against a reason to drop it. */
  replaces: /^(?:ask|say|use|try|start|do|buy|make|write|focus|look|tell|show|give|build|learn|take|get|go|pick) /,
  routine: /\b(?:every|always|once|twice|each|daily|this|these|first|before|today|tonight)\b/,
  /** Words that only clear the throat before a claim. */
  runUp:
    /^(?:(?:this|it) (?:may|might|is|sounds) (?:\w+ ){0,2}(?:annoy|awkward|harsh|crazy|wrong|unpopular|controversial)\b.*|i will just say it|i hate to (?:say it|break it to you)|you (?:may|might) not want to hear this)$/,
  /** One point, with no second clause or choice joined to it. */
  single: /^(?!.*(?:, |\b(?:but|or|because|so|and (?:i|we|you|it|they|the|my|your|then|now))\b))/,
  /** What is easy to do by mistake, as against what is easy to achieve. */
  slips: /\b(?:wrong|forget|miss|overlook|ignore|over\w+|never|extra|waste|ruin|lose|confuse)\b/,
  snag: /\b(?:mistake|cost|problem|downside|question|regret)\b/,
  spliced: /^(?:it|you|they) /,
  stative: /^(?:be|been|got|had|have|hate|love|think|believe|want|like|feel)\b/,
  suffices: /\benough\b/,
  /** "Ask your boss to call" gives no purpose: the "to" belongs to the verb. */
  takesTo:
    /^(?:ask|tell|teach|get|train|force|allow|learn|try|give|find|pay|hire|set|go|switch|take|leave|expect|remind|invite|wait)\b|\b(?:how|what|when|where|time|way|enough|too \w+|something|need|have|want|trying|how to \w+|used|going)$/,
  trails: /, (?!and )/,
  /** "Why it happens, and what to do about it". */
  twofold: /\band (?:what|how|why|when|where) /,
  /** What came of a deed. */
  upshot: /^what (?:happened|changed|i learned|we learned|i found|we found)$/,
  vague: /^(?:something|more|everything|a lot|that|this|the only|one)\b/,
  weary: /\b(?:tired of|sick of|wondering)\b/,
  wentFrom: /^went from /,
  yesOrNo: /^(?:is|are|do|does|did|can|could|should|would|will|have|has) /,
};
