// Closed classes of words, for the places where the tagger guesses badly on a phrase of a few words.

export const PARTICLE = /^(?:for|to|up|out|off|in|into|on|with|about|at|from|of|rid|better|more|care|over|down)$/;
export const MANNER =
  / (?:alive|fresh|fast|faster|early|again|better|online|well|right|yourself|properly|quickly|correctly|safely|naturally|indoors|outdoors)\b.*/;
export const OPENS_A_TAIL =
  /^(?:for|in|on|at|with|without|from|to|of|under|over|after|before|during|as|near|that|who|when|while|by|about|between|you|like|into|around|per|using|outside|inside|behind|through|against|across)$/;
export const OPENS_A_CLAUSE =
  /^(?:that|who|which|when|where|if|because|while|what|how|why|i|you|we|they|nobody|everyone)$/;
export const SURE_ADVERB =
  /^(?:never|always|still|rarely|just|only|usually|actually|really|often|finally|already|mostly)$/;
/** Keywords that describe the subject: "meal prep, cheap, high protein". */
export const QUALITY =
  /^(?:DIY|cheap|easy|quick|healthy|simple|fun|free|affordable|local|vegan|crispy|small|high|low|(?:high|low) \w+|\w+ (?:free|friendly))$/;
/** What follows "my husband" is a verb, where it can be one. */
export const LIVING =
  /^(?:husband|wife|partner|boyfriend|girlfriend|son|daughter|kid|baby|toddler|teen|mom|dad|boss|coworker|roommate|neighbor|landlord|tenant|sister|brother|kitten|newborn|puppy|dog|cat)$/;
