/** Greetings, channel business, adverts and sign-offs, which are never a hook however they are put. */
export const SMALL_TALK = [
  /^(?:hi|hey|hello|yo|hola|bonjour|hallo|good (?:morning|afternoon|evening)|what's (?:up|going on)|morning,)\b/i,
  /\b(?:welcome (?:back|to)|subscribe|link(?:ed)? (?:is )?(?:in|below)|the comments|sponsored by|(?:our|today's) sponsor)\b/i,
  /\b(?:thanks? (?:you )?for (?:watching|listening)|see you|follow (?:me|for|along)|let me know|my name is)\b|https?:/i,
  /\b(?:(?:promo|discount|use|use my) code|giveaway|patreon|DM me|(?:this|today's|next) (?:video|episode|stream))\b/i,
];

/** Figures that date a story or name a thing, and astonish nobody. */
export const BACKGROUND_FIGURE =
  /\b(?:about )?\d{1,2} years (?:ago|now)\b|(?<![$€£])\b(?:19[5-9]|20[0-3])\d\b(?! [a-z]+s\b)|(?<=\d) to \d+(?= (?:year|month|week|day|hour|minute)s)|\b(?:size|number|step|part|episode|page|chapter|room|at|tip|day) \d{1,2}\b(?![,.%]\d|%)|\bQ[1-4]\b/gi;

/** A view that is somebody else's, or no longer the speaker's. */
export const HEARSAY =
  /\b(?:(?:people|every(?:one|body)|they|most \w+|many \w+|some \w+|experts|the internet) (?:\w+ )?(?:thinks?|says?|believes?|assumes?|claims?|swears?|tells? you)|used to (?:say|think|believe)|(?:I|we) (?:always )?(?:thought|assumed|believed)|(?:you've|you have|you) (?:\w+ )?(?:heard|been told)|(?:I was|we were|we're) (?:always )?told|claims? (?:it|that|they|to)|swears|insists|reckons|you(?:'ll| will) (?:\w+ )?hear|supposedly|the (?:myth|usual advice|common advice) is)\b|^myth\b|^(?:\w+ )?\w+s (?:will )?(?:tell you|say|claim)\b/i;
/** A sentence that takes back the one before. */
export const REBUTTAL =
  /^(?:(?:but|and|well|yeah),? )?(?:(?:that|this|it|he|she|they|I|we)(?:'s|'re| is| was| are| were) (?:\w+ )?(?:wrong|false|a myth|a lie|nonsense|rubbish|not true|backwards)|(?:that|this|it) (?:isn't|wasn't) true|(?:it|they|you) (?:\w{2,6}n't|(?:do|does|is|are) not)|there(?:'s| is) no (?:evidence|proof)[^.]{0,20}|nope|wrong|false|not true|(?:total |complete )?(?:myth|nonsense|rubbish))[.!]?$/i;
/** A sentence that tells how the one before came out. */
export const OUTCOME = /^(?:(?:but|and) )?(?:he|she|they|it) (?:still )?(?:lost|won|failed|died|broke|lasted|never)\b/i;
/** After "we get 3 quarts a day", "one learned to open the latch" would be one of the quarts. */
export const PICKS_ONE_OUT = /^(?:the one |one (?:[a-z]+ed|had|has|was|got) )/;
