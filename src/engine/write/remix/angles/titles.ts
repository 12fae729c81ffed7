/** Lines that promise something: a method, a reason, a list or an answer. The notation is in parse-shapes.ts. */
export const TITLES = `
(here is|this is|) how (to|you can) {act} without {any}
  3 myth Think you can't {act} without {any}? You can, and here's how.
  3~ callout Want to {act}? There's a way to do it without {any}.

(here is|this is|) how (to|you can) {act} in (just|only|) {time}
  3 statistic {time}. That's all you need to {act}, once you know how.

!(here is|) how to (tell|know) (if|whether|when) {any}
  3~ callout Not sure whether {any}? There's a way to tell.
  3 contrarian Stop guessing whether {any}. You can check.
  2 challenge Could you tell if {any}? Here's what to look for.

!(here is|this is|) how (to|you can) {act}
!how (do|can|should) (i|you) {act.yours} ?
  3~ callout Tried to {act.short.!described} and given up? Do it this way.
  3 challenge Could you {act.doable.short.flat.!conditioned} if you had to? Here's how.
  2~ reassurance Nobody ever showed you how to {act}? Let's fix that.
  2 myth You don't need luck to {act.won}. You need a method.
  2 warning Before you try to {act.short}, see how it's done.
  2 callout Save this for the next time you need to {act.doable}.
  2~ question What would it take for you to {act}? Start here.
  0 how_to Want to {act}? Here's how.
  0 relatable POV: you finally know how to {act}.
  0 curiosity_gap There's a way to {act}, and you may not have tried it.
  0 mistake It's a mistake to try to {act} before you know how.

!(here is|this is|) the {best:best|easiest|fastest|simplest|right|quickest|cheapest|laziest} way to {act}
  3 callout Trying to {act.!harmful}? This is the {best} way.
  3 warning Don't want to {act.harmful}? Avoid this. It's the {best} way to do it.
  3 challenge Think you know the {best} way to {act}? See if yours matches.
  2 warning Before you {act.!harmful}, make sure you know the {best} way.

!(here is|this is|) (why|the reason|the real reason) {we:i|we} {did}
  3 challenge Would you {did.chosen.base.you}? {we} did, and {we} had {we.my} reasons.
  3 warning Before you {did.chosen.base.you}, hear why {we} did.
  2 curiosity_gap {we} {did}. See if you can guess the reason.
  2 callout If you've ever thought about {did.chosen.ing.you}, here's what made {we.me} do it.

!(here is|this is|) why you (should|need to) {act}
  3 callout Need a reason to {act}? Here it is.
  3 challenge Not convinced you should {act}? Let me change your mind.
  2 warning Before you decide not to {act.doable}, hear the case for it.
  2 question What would it take to get you to {act}? Maybe this.

!(here is|this is|) why you (should never|shouldn't|should not) {act}
  3 warning About to {act.positive}? Hear why you shouldn't.
  3 myth Think it's harmless to {act.positive}? Here's why it isn't.
  2 callout Send this to someone who still {act.positive.their.s}.

!why do we (still|all) {act} ?
  3 callout Do you still {act.yours}? Ask yourself why.
  2 contrarian Who decided we should {act}?
  2 challenge Name one good reason to {act.yours}.

!{any.asksWhy.told.calm.yours} (?|)
!(here is|this is|) (why|the reason|the real reason|the reason why|the real reason why) {any.fact.!twofold}
!(ever wonder|ever wondered|have you ever wondered|do you know) why {any.fact} ?
  3~ reassurance You're not imagining it: {any.viewers.present.!advises}, and there's a reason.
  3 curiosity_gap It's no accident that {any.impersonal.!viewers.present.!advises}. Here's the reason.
  3 callout If {any.viewers.trouble}, stop guessing and find the cause.
  2~ callout If {any.viewers.!trouble.!advises}, here's what's going on.
  3 warning Before you try another fix, find out why {any.viewers.trouble}.
  2 challenge {any.impersonal}. Can you guess why?
  2 curiosity_gap Ever noticed that {any.general.present}? There's a reason.
  2 myth Think you know why {any}? Let's see.
  2 challenge {any.own}. See if you can guess why.
  2 curiosity_gap {any.own}, and it's on purpose.{?any.abstains}
  2~ story You might wonder why {any.own}. Let {any.me} explain.
  0 relatable POV: you finally find out why {any.impersonal}.
  0 question Ever wondered why {any}?

!(here is|this is|) what (really|actually|) happens (when|if) you {act} (?|)
  3 callout Thinking about {act.chosen.ing}? Here's what you'd be in for.
  3 warning Before you {act.chosen}, know what comes next.
  2 challenge Say you {act}. Can you predict what happens next?
  2 question Would you {act.chosen} just to see what happens?
  2 myth Think you know what happens when you {act}? Let's see.

!(here are|) {count} {items} i wish i (knew|had known) before {doing}
!(here are|) {count} {items} i wish i (knew|had known) before i {did}
  3 callout Thinking about {doing.yours}? I wish I'd known these {count} {items} first.
  3 callout Planning to {did.base.you}? I wish I'd known these {count} {items} first.
  3 warning Don't {doing.base.yours} until you know these {count} {items}. I wish I had.
  3 warning Don't {did.base.you} until you know these {count} {items}. I wish I had.
  2~ story If I could go back to before {doing}, I'd tell myself these {count} {items}.
  2~ story If I could go back to before I {did}, I'd tell myself these {count} {items}.

!(here is|) (what|things|everything) i wish i (knew|had known) before {doing}
  3 callout Thinking about {doing.yours}? I wish I'd known this first.
  3 warning Don't {doing.base.yours} until you know this. I wish I had.
  2~ story If I could go back to before {doing}, here's what I'd tell myself.

!(here are|) {count} {items.methods} to {act}
  3~ callout Trying to {act}? Here are {count} {items}.
  3 myth Think you can't {act}? Here are {count} {items} to prove you can.
  2 challenge How many {items.!counted} to {act} can you name? Here are {count}.
  2 warning Before you give up trying to {act.short}, see these {count} {items}.

!(here are|) {count} {items} to {act.brief} before (you|) {any}
  3 warning Don't {any.act} until you {act} these {count} {items}.
  3 callout About to {any.act}? {act} these {count} {items} first.
  2 question Would you know which {items} to {act} before you {any.act}? There are {count}.

!(here are|) {count} {signs:signs|red flags|warning signs} (that|) {fact}
  3~ question {fact.ask}? These {count} {signs} will help you tell.
  3~ warning If you spot these {count} {signs}, it could mean {fact}.
  2 challenge Would you know if {fact}? Don't miss these {count} {signs}.
  2~ callout If you suspect {fact}, check for these {count} {signs}.

!(here are|) {count} reasons (why|that|) {fact}
  3~ callout Wondering why {fact}? It comes down to {count} reasons.
  2 challenge {fact}. How many of the {count} reasons can you name?
  2 myth Think you know why {fact}? Check your answer against these {count} reasons.

(here are|) {count} {items.mistakes} {any}
  3 callout Are you making any of these {count} {items} {any}?{?any.!madeByOthers}
  3 callout There are {count} {items} {any.madeByOthers}. How many are you making?
  3 warning Catch these {count} {items} {any.madeByOthers} before you make them too.
  2 warning There are {count} {items} {any.!madeByOthers}. Catch them early.
  2 challenge Could you spot the {count} {items} {any}?

(here are|) {count} {items} for {thing}
  3 callout {thing.people}, start with these {count} {items}.
  3 callout Need {items.!abstract} for {thing.!people}? Start with these {count}.

(here are|) {count} {items} that {did}
  3 question What {did}? It came down to these {count} {items}.{?did.own}
  3 callout Looking for {items.!abstract} worth your time? These {count} {did}.{?did.own.!harmful}

!(here are|these are|) (the|my|) (top|) {count} {items} {any.describes}
  2 challenge How many of these {count} {items} {any.impersonal} do you already know?
  2 curiosity_gap Can you name {count} {items} {any.impersonal}? I can.
  2 challenge Bet you can't guess all {count} {items} {any.own}.
  2~ callout Curious about the {count} {items} {any.own}? Here they are.
  2 question Which {items} made the list? Here are the {count} {any.own}.
  2 callout Looking for {items.!abstract} {any.impersonal}? Start with these {count}.
  3 warning Would you spot these {count} {items.pitfalls} {any.impersonal}?
  2~ callout Save this list before you need it: {count} {items.!abstract} {any.impersonal}.
  1~ warning Don't overlook these {count} {items} {any.impersonal}.
  0 list Your checklist: {count} {items} {any}.
  0 question Do you know these {count} {items} {any}?

!(is|are) {topic} (really|actually|still|) worth {any} ?
  3 warning Before you commit to {topic}, find out whether {topic.its} worth {any}.
  3 callout On the fence about {topic}? Let's see if {topic.its} worth {any}.
  2 challenge Think {topic} {topic.is} worth {any}? Let's put that to the test.

!should (i|you) {act.yours} or {act2.yours} ?
  3~ callout Torn between {act.ing} and {act2.ing}? Start here.
  3 warning Before you {act} or {act2}, weigh both sides.
  2 challenge Pick one now: {act2} or {act}. Then see if you change your mind.

!(ever|have you ever|do you ever) (notice|noticed) (how|that) {fact} ?
  3 reassurance You're not imagining it: {fact}.
  2 curiosity_gap Once you notice that {fact}, you can't unsee it.
  2 challenge Pay attention next time, and you'll see that {fact}.

!should (i|you) (really|) {act.yours.single} ?
  3~ callout Can't decide whether to {act}? Start here.
  3 warning Before you {act}, make sure it's the right call.
  2 challenge Name your best reason to {act}. Then see if it holds up.

!what if (i told you|) {fact} ?
  2 challenge Suppose {fact}. What would you do differently?
  2 warning Don't rule out the idea that {fact.present}.
  2 contrarian It may sound unlikely, but maybe {fact.present}.

!{any.yesOrNo.told} or {any2.yesOrNo.told} ?
  3 myth You may think {any}. But what if {any2}?
  2 challenge Either {any}, or {any2}. Which is it?
  2 warning Before you decide {any}, check whether {any2}.

!what is the {any.general.!brief} ?
  3 challenge Bet you can't name the {any}.
  2 callout Still looking for the {any}? Start here.
  2 myth Think you know the {any}? Let's see.

!{any.inquires.embedded.yours} ? {any2}
  3~ callout Still wondering {any}? {any2}.
  2 contrarian Stop guessing {any}. {any2}.
  2 challenge Think you know {any}? {any2}.

!{any.open.embedded.yours} ?
!(here is|this is|guess) (exactly|) {puzzle.!trails}
!{puzzle.title.!trails.!goesOn}
  3 challenge Guess {any.measures}. Now see how close you got.
  3 challenge Guess {puzzle.measures}. Now see how close you got.
  2 challenge Think you know {any}? Let's test that.
  2 challenge Think you know {puzzle.impersonal}? Let's test that.
  2~ callout If you've been wondering {any.!introspects}, here's your answer.
  2~ callout If you've been wondering {puzzle.impersonal}, here's your answer.
  2 warning Don't assume you know {any}.
  2 warning Don't assume you know {puzzle.impersonal}.
  2 challenge Bet you can't guess {puzzle.own}.
  2 callout Curious {puzzle.own}? Take a look.
  2 curiosity_gap You might be surprised by {puzzle.own}.
  0 curiosity_gap Here's {any}.
  0 question Do you know {puzzle}?

!(could|can) you {explain:explain|say|name} {any.single} ?
  3 challenge Bet you can't {explain} {any}.
  2 warning Don't be so sure you could {explain} {any}.
  2~ callout If you couldn't {explain} {any}, this is for you.

!think {fact} ? {any}
  3 warning Don't assume {fact}. {any}.
  2~ myth You may have heard {fact.!byYou}. {any}.
  2 challenge How sure are you that {fact}? {any}.

!(thinking about|thinking of|dreaming of|leaning toward|shopping for|considering) {topic} ? {any}
  3~ warning Don't rush into {topic.doing}. {any}.
  3~ warning Don't settle on {topic.!doing} just yet. {any}.
  2~ callout Can't make up your mind about {topic}? {any}.
  2 challenge Sure about {topic}? {any}.

!do (you|i) (really|actually) need {any.yours} ?
  3 myth Been told you need {any}? Let's check.
  3 challenge What if you don't need {any} after all?
  2~ warning Don't just assume you need {any}.

!would you (ever|) {act} ?
  3 relatable Picture yourself {act.ing}. Could you do it?
  2 question What would it take for you to {act}?
  2 challenge Think you'd never {act.positive}? Don't answer too fast.

!{any.yesOrNo.suffices.told} ?
  3 challenge Sure {any}? It's worth checking.
  2 warning Don't just assume {any}.
  2~ myth You may think {any}. Let's check.

!there is (a|an) {better:better|easier|faster|smarter|cheaper} way to {act}
  3 question What if you've been {act.ing} the hard way?{?better.easing}
  3 challenge Think you know the best way to {act}? There's {better.a} one.
  2~ warning Before you {act} again, see the {better} way.

!(here is|) the {science:science|psychology|math|history} (behind|of) {phrase}
  3 question Ever wondered what's really behind {phrase}? Here's the {science}.
  2 challenge Think you understand {phrase}? Check yourself against the {science}.
  2~ curiosity_gap There's more to {phrase} than you'd think, and the {science} shows it.

!can you (really|actually|still|) {act.whole} ?
  3 callout Hoping to {act.!harmful}? Let's see if it can be done.
  2 warning Before you try to {act}, find out if you really can.
  2 myth Some say you can {act}. Let's check.

!{any.yesOrNo} ?
  3~ callout If {any.!knowable.told.calm.viewers.present.!modal}, this is for you.
  2~ question How would you know if {any.told.viewers.ongoing}?
  2 challenge Yes or no: {any.single}? Be honest.{?any.!knowable}
  2 warning Don't assume you know {any.knowable.embedded.yours}.
  2 myth You may have heard {any.knowable.told.calm.impersonal.!viewers}. Let's check.
  2 challenge Yes or no: {any.knowable.single}? Make your guess first.
  1~ contrarian Let's settle this: {any.knowable}?
  2 curiosity_gap There's a way to find out {any.embedded.yours}.{?any.knowable}

!(here is|this is|) the only {thing} you will ever need
  3 callout Still looking for the right {thing}? You can stop here.
  3 contrarian Forget every other {thing}. This is the only one you'll ever need.
  2 question What if one {thing} was all you ever needed? This is it.

!(here is|this is|) the {thing.bare.singular} that {any.tensed.own}
  3 question What {any}? This {thing}.
  2 curiosity_gap One {thing} {any}. Can you guess which?
  2 warning Don't underestimate this {thing}. It {any}.

!(here is|this is|) the {any.promise}
  2 challenge Bet you can't name the {any.nameable}.
  2 callout If you don't know the {any.impersonal} yet, start here.
  2 warning Don't get caught out by the {any.impersonal.snag}.
  2 curiosity_gap Think you know the {any.impersonal}? Let's see.
  2 question Want to know the {any.own}?
  2 story It's time {any.i} told you about the {any.own}.
`;
