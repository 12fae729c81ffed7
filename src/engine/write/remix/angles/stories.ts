/** What the creator did or met with. Each stays the creator's own. The notation is in parse-shapes.ts. */
export const STORIES = `
{fact}
  3~ statistic {fact.figure}. That's {fact.figureOf}.
  2 challenge Any idea {fact.figurePuzzle}? {fact.figureReply}.

!(this|a|one) {price} {thing.singular} {any.tensed}
  3 question Would you pay {price} for {thing.countable.a}? This one {any.!harmful}.
  3 statistic {price}. That's the price of the {thing} that {any}.
  2 myth Think {price} can't do much? This {thing} {any}.
  2 warning Never underestimate what {price} buys. This {thing} {any}.

!{we:i|we} went from {phrase} to {any}
  3 callout Stuck at {phrase.counted.yours}? {we} went from there to {any}.
  3 challenge Could you go from {phrase.yours} to {any.yours}? {we} did.
  2 question What does it take to go from {phrase.yours} to {any.yours}? Ask {we.me}.
  2 before_after {we} got to {any.flat}. You'd never guess {we} started at {phrase.counted}.
  2 relatable Imagine going from {phrase.yours} to {any.yours}. {we} did.

!{we:i|we} {did} (and|.|,|:) (here is|this is) {puzzle}
  3 challenge Would you {did.chosen.base.you}? {we} did. Here's {puzzle}.
  3 warning Before you {did.chosen.base.you}, see {puzzle} when {we} did.{?puzzle.upshot}
  3 callout Thinking of {did.chosen.ing.you}? {we} did it. Here's {puzzle}.
  2 callout Want to {did.won.base.you}? {we} did it. Here's {puzzle}.
  2 curiosity_gap Guess {puzzle.upshot} when {we} {did}.
  2 relatable Imagine {did.ing.you}. {we} did it. Here's {puzzle}.
  2~ callout Ever {did.unchosen.done.you}? {we} have. Here's {puzzle}.

!{we:i|we} {did} (and|and then) {fact.!announces}
{fact.past} (when|after|once|the day|the week|the month|the moment) {we:i|we} {did}
(when|after|once) {we:i|we} {did} , {fact}
  3 challenge Would you {did.step.whole.base.you}? {we} did, and {fact}.
  3 curiosity_gap Guess what happened to {fact.changed.subject} when {we} {did}.
  3 warning Before you {did.step.whole.base.you}, know this: when {we} did, {fact}.
  2~ before_after {fact.changed}. What changed? {we} {did.step}.
  2 callout Thinking of {did.step.whole.ing.you}? When {we} did, {fact}.
  3~ callout Want to {did.won.base.you}? {we} did it, and {fact}.
  2 myth Think you can't {did.won.base.you}? {we} did, and {fact}.
  3 question What would you do if you {did.unchosen.you}? {we} did, and {fact}.
  2~ callout Ever {did.unchosen.done.you}? {we} have, and {fact}.
  2 relatable Imagine {did.whole.ing.you}. {we} did it, and {fact}.{?did.!unchosen}
  2 relatable Imagine {did.unchosen.ing.you}. It happened to {we.me}, and {fact}.

!{we:i|we} {did} {link:and|but} {any.outcome}
  3 challenge Would you {did.chosen.base.you}? {we} did, {link} {we} {any}.
  3 warning Before you {did.chosen.base.you}, hear how it went for {we.me}: {we} {any}.
  3 callout Want to {any.won.base.you}? {we} did it after {we} {did}.
  2 curiosity_gap {we} {did}. The part you won't expect? {we} {any}.
  2 callout Thinking of {did.step.ing.you}? {we} did, {link} {we} {any}.
  2 callout Ever {did.unchosen.done.you}? {we} have, {link} {we} {any}.
  2 question What if you {did.you} {link} {any.you}? That's {we.my} story.

{we:i|we} {did.won} {how:without|by|using|with no|with just|with only} {any}
{we:i|we} {did.won} {how:in|in just|in under} {time}
  3~ callout Want to {did.base.you}? {we} did it {how} {any}.
  3~ question How long would it take you to {did.base.you}? {we} did it {how} {time}.

!{we:i|we} {did.won}
  3 myth Think it's impossible to {did.base.you}? {we} did it.
  3~ callout If your goal is to {did.base.you}, hear from someone who did.
  2 challenge Could you {did.base.you}? {we} did.
  2 relatable Imagine {did.ing.you}. That was {we.me}.
  2~ question What does it take to {did.base.you}? Ask {we.me}.
  2 curiosity_gap {we} {did}. Can you guess how?{?did.!explained}

!{we:i|we} used to (think|believe) (that|) {fact}
  3~ callout Ever thought {fact.you}? So did {we}.
  2 curiosity_gap {we} thought {fact}. Guess what changed {we.my} mind.
  2~ mistake Thinking {fact} was {we.my} mistake.

!{we:i|we} used to be {phrase} (.|but|and|,) now {fact}
  3~ callout Are you {phrase.you}? {we} used to be. Now {fact}.
  3 curiosity_gap These days {fact}. You'd never guess {we} used to be {phrase}.
  2~ reassurance If you're {phrase.you}, that can change. It did for {we.me}: now {fact}.

!{we:i|we} used to {act} (.|but|and|,) now {fact}
  3 callout Do you {act.!being.you}? {we} used to. Now {fact}.
  3 curiosity_gap These days {fact}. You'd never guess {we} used to {act}.
  2~ reassurance If you {act.!being.you}, that can change. {we} used to, and now {fact}.

!{fact.past.own} until {we:i|we} {did}
  3~ callout {fact.you.askNow}? Same here, until {we} {did}.
  2~ before_after Before {we} {did}, {fact}. Not anymore.
  2 curiosity_gap {fact}. What changed? {we} {did}.

!{my:my|our} {best:biggest|best|worst|only|favorite|favourite} {thing} {is:is|was} {any.single.!counted}
  3~ question What's your {best} {thing.you}? For {my.me}, {is.itIs} {any}.
  2 challenge Try to guess {my} {best} {thing}. {is.itIs} {any}.
  3~ warning Learn from {my} {best} {thing.snag}: {any}.

!{we:i|we} {make:make|earn} {any.counted.single}
  3 challenge Could you {make} {any.you}? {we} do.
  2 myth Think it's impossible to {make} {any.you}? {we} do it.
  2 question What does it take to {make} {any.you}? Ask {we.me}.

!after {time} {phrase} , here is {puzzle.own}
  3 question What does {time} {phrase} teach you? Here's {puzzle}.
  2 challenge Bet you can't guess {puzzle} after {time} {phrase}.
  2~ callout Take it from someone with {time} {phrase}: here's {puzzle}.

!{we:i|we} (haven't|have not) {any.participle} (in|for) {time}
  3 challenge Could you go {time} without {any.ing.you}? {we} have.
  3 statistic {time}. That's how long it's been since {we} last {any.ed}.
  2 question When did you last {any.base.you}? For {we.me}, it's been {time}.

!{we:i|we} {was:was|were} wrong about {phrase}
  3 challenge How sure are you about {phrase.you}? {we} {was} wrong.
  3 warning Don't make up your mind about {phrase.you} too fast. {we} {was} wrong.
  2 curiosity_gap {we} had to change {we.my} mind about {phrase}. You might too.

{we:i|we} {did.mishap} by {doing}
  3 warning Think twice before {doing.you}. That's how {we} {did}.
  3 question What can {doing.you} cost you? {we} {did} that way.

!{we:i|we} {did} {any.dated}
!{we:i|we} {did} {link:before|until|when|after|because|while} {fact}
  3 challenge Would you {did.step.base.you}? {we} did, {any}.
  3 challenge Would you {did.step.base.you}? {we} did, {link} {fact}.
  2 callout Thinking of {did.step.ing.you}? {we} did it {any}.
  2 callout Thinking of {did.step.ing.you}? {we} did it {link} {fact}.
  2 callout Want to {did.won.base.you}? {we} did it {any}.
  2 callout Want to {did.won.base.you}? {we} did it {link} {fact}.
  2~ question Ever {did.done.you}? {we} did, {any}.
  2~ question Ever {did.done.you}? {we} did, {link} {fact}.
  2 relatable Imagine {did.ing.you}. That was {we.me}, {any}.
  2 relatable Imagine {did.ing.you}. That was {we.me}, {link} {fact}.

!i have been {role:a|an} {thing} for {time}
  3~ callout Take it from someone who's been {role} {thing} for {time}.
  2 question What do {time} as {role} {thing} teach you? I can tell you.

!{we:i|we} have {any.participle.single.!stative}
  2 question What do you learn from {any.counted.ing.you}? {we} can tell you.
  2~ callout Take it from someone who's {any}.
  2 challenge Have you ever {any.you}? {we} have.

!{we:i|we} used to {act.!being}
  3~ callout Do you {act.you}? {we} used to.
  3 relatable Still {act.ing.you}? That used to be {we.me}.{?act.!stative}
  2~ reassurance If you {act.you}, it doesn't have to be forever. {we} used to.

!{topic} (just|) taught {me:me|us} {any.single}
  3~ question What can you learn from {topic.you}? For {me}, it was {any}.
  2 myth Think {topic.you.!people} has nothing to teach? It taught {me} {any}.{?topic.doing}
  2 curiosity_gap You'd never guess what taught {me} {any}: {topic.!people}.
  2 curiosity_gap You'd never guess who taught {me} {any}: {topic.people}.
  2~ callout Want to learn {any.yours.!vague}? Here's what {topic} taught {me}.

!{topic} was the {best:best|worst|hardest|smartest|biggest} {any.own}
!the {best:best|worst|hardest|smartest|biggest} {any.own} was {any2}
  3 question What's the {best} {any.yours.impersonal}? For {any.me}, it was {topic}.
  3 question What's the {best} {any.yours.impersonal}? For {any.me}, it was {any2}.
  2 challenge Try to guess the {best} {any}. It was {any2}.
  3~ callout Thinking about {topic.doing.you}? It was the {best} {any}.
  2 curiosity_gap You'd never guess the {best} {any}: {topic}.

!{we:i|we} {did.single}
  3 challenge Would you {did.step.base.you}? {we} did.
  3 warning Before you {did.step.base.you}, hear from someone who did.
  3 mistake Learn from {we.my} mistake: {we} {did.mishap}.
  2 callout Ever thought about {did.step.!counted.ing.you}? {we} actually did it.
  2~ callout Ever {did.unchosen.done.you}? {we} have.
  2 question How would you feel if you {did.unchosen.you}? It happened to {we.me}.
  2 question What happens when you {did.step.base.you}? {we} found out.
  2 relatable Imagine {did.ing.you}. That was {we.me}.
  1 challenge {we} {did.step}. Would you have?
  0 story True story: {we} {did}.
  0 curiosity_gap {we} {did}, and there's a story behind it.

!{we:i|we} (never|don't) {act.chosen.positive}
  3 question Do you still {act.you}? {we} don't.
  2 curiosity_gap There's a reason you won't catch {we.me} {act.ing}.
  2 challenge Could you get by without {act.ing.you}? {we} do.

!{we:i|we} {act.chosen} and {fact}
  3 challenge Could you {act.you}? {we} do, and {fact}.
  2 myth Think you could never {act.you}? {we} do, and {fact}.
  2 question What happens when you {act.you}? In {we.my} case, {fact}.

!{we:i|we} {act.chosen}
  2 challenge Could you {act.you}? {we} do.
  2 relatable Imagine {act.ing.you}. {we} do it.
  2 question Wondering what it's like to {act.you}? Ask {we.me}.

{fact.past.positive.single.!nobody.!hedged} because {fact2}
  2 challenge {fact}. Can you guess why? {fact2}.
  2~ question Want to know why {fact}? {fact2}.
  2~ curiosity_gap There's a reason {fact}: {fact2}.

{fact.past.positive.single} . guess why
  2 question Want to know why {fact}?
  2 curiosity_gap There's a reason {fact}.

!{fact.own.happened.event} {link:and|so|but} {fact2}
  3 question What would you do if {fact.you}? It happened to {fact.me}, {link} {fact2}.
  3 callout Ever had {fact.agent.you} {fact.action.you}? {fact.i} have, {link} {fact2}.
  2 curiosity_gap {fact}. Guess what came next: {fact2}.

{fact.past.event.single.!occasioned}
  3 callout Ever had {fact.own.agent.you} {fact.action.you}? {fact.i} have.
  3 question Can {fact.means.you} really {fact.action.you}? {fact.reply} for {fact.own.me}.
  3 question Can {fact.impersonal.means} really {fact.action}? This one did.{?fact.indefinite}
  2 question How would you react if {fact.befell.you}? It happened to {fact.me}.
  2 relatable Picture this: {fact.befell.you}. That's {fact.my} story.
  2 curiosity_gap You'd never guess {fact.whodunit}: {fact.culprit}.
  2 warning Never underestimate {fact.means}. {fact.comment}.

!{fact.past.own} (.|and|but|,) {now:today|now} {fact2}
  3 before_after {now} {fact2}. You'd never guess that {fact}.
  2~ reassurance Think nothing ever changes? {fact}. {now} {fact2}.
  2 challenge How much can change? {fact}. {now} {fact2}.{?fact.counted}


{fact.present.own.confides}
  2 relatable {fact}. Anyone else?
  1 story Time for a confession: {fact}.

{fact.past.single}
  1 question Would you have guessed that {fact.whole.!aboutYou}?
  0 curiosity_gap {fact}, and there's a story behind it.
  0 story True story: {fact}.
`;
