/** Lines that promise a method or a reason. The notation is in parse-shapes.ts. */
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
`;
