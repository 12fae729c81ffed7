/** Questions, and titles that promise an answer. The notation is in parse-shapes.ts. */
export const QUESTIONS = `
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

!should (i|you) {act.yours} or {thing.yours} ?
  3~ callout Can't decide whether to {act} or {thing}? Start here.
  3 warning Before you {act} or {thing}, weigh both sides.
  2 challenge Would you rather {act} or {thing}? Pick now, then see if you change your mind.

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

!{any.personal.embedded} ?
  3 challenge Be honest with yourself about {any}.
  2~ callout If you can't say {any}, this is for you.
  2~ curiosity_gap Ask yourself {any}. The answer may surprise you.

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

!(thinking about|thinking of|dreaming of|leaning toward|shopping for|considering) {topic} ? {any.impersonal}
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
