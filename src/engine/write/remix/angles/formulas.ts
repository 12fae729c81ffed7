/** Well-worn kinds of hook, whose grammar says little about how they turn. The notation is in parse-shapes.ts. */
export const FORMULAS = `
# A scene may be good news or bad, so no frame takes a side.
!(pov :|pov|that moment when|that feeling when|me when) {fact.yours}
!when {fact.viewers.single.flat}
!{fact.byYou.happened}
!you know (that feeling|that moment|the feeling) when {fact} (?|)
  3 relatable You know that feeling when {fact.present}?
  3~ curiosity_gap Nothing quite prepares you for the moment {fact.present}.
  2 challenge So {fact}. What's your first thought?
  2 callout Tag someone who knows the feeling when {fact.present}.
  2 question Ever had that moment where {fact}?
  2 relatable Picture the moment: {fact.past}. How does it feel?

!(go ahead and|yes you can|yes , you can|feel free to|it is okay to|it is ok to|it is fine to|you are allowed to) {act}
  3~ myth Been told you shouldn't {act.positive}? You can.
  3~ reassurance If you've been waiting for permission to {act}, here it is.
  2 question Why feel guilty about {act.ing}? It's allowed.
  2 callout Send this to someone who thinks it's wrong to {act.their}.

!this is your (sign|reminder) to {act}
  3 callout Been meaning to {act.trim}? Today's the day.
  3 question What's really stopping you from {act.trim.ing}?
  2 challenge You could keep putting it off, or you could {act}.
  2 contrarian Stop waiting for the perfect moment to {act.trim}.

!(here is|this is|) (what|the thing|the one thing|things|something) (nobody|no one) (tells|told|warns) (you|me) about {phrase}
!(nobody|no one) (tells you|warns you|told me|warned me) this about {phrase}
!(here is|) the (ugly|honest|real|hard|uncomfortable|) truth about {phrase}
!(here is|) what (they|people) (don't|won't|never) tell you about {phrase}
  3 myth Think you've heard everything about {phrase}? There's a part that gets left out.
  3 warning Before you make up your mind about {phrase}, hear what goes unsaid.
  2~ question What aren't you being told about {phrase}?
  2~ curiosity_gap You've only heard half the story about {phrase}.

!(nobody|no one) (ever|) (tells you|warns you|talks about|mentions|prepares you for) (about|) {puzzle}
!(nobody|no one) (ever|) (tells you about|warns you about|talks about|is talking about|prepares you for) {phrase.nounLed}
!why (is nobody|is no one|isn't anyone|does nobody|does no one) (talking|talk) about {any} (?|)
  3~ callout Has anyone ever told you {puzzle}? Didn't think so.
  3~ callout Has anyone ever brought up {phrase} with you? Didn't think so.
  3 callout When did you last hear anyone mention {any}? Exactly.
  3 warning Don't wait to find out for yourself {puzzle}.
  3 warning Don't let {phrase} catch you by surprise.
  2~ question Can we finally be honest about {puzzle}?
  2~ question Can we finally be honest about {phrase}?
  2 contrarian It's time to stop ignoring {any}.
  2 warning Don't be the last to hear about {any}.

!(nobody|no one) (ever|) (tells you|warns you|told me|warned me) (that|) {fact}
  3~ callout Did anyone ever warn you that {fact.yours}? Didn't think so.
  2 warning Hear it now, before you find out the hard way: {fact.present.yours}.
  2 question Why does everyone leave out that {fact.present.yours}?
  2~ story I had to find out for myself that {fact.own}.

!(everything|what) you (know|think you know|have been told|have heard|were taught) about {phrase} is (wrong|a lie)
!(here is|this is|) what (most|) (people|everyone) (get|gets) (wrong|backward) about {phrase}
!you have been lied to about {phrase}
  3 challenge How sure are you about {phrase}? You may want to check.
  3 contrarian Be ready to unlearn what you've heard about {phrase}.
  2 question What if you've had the wrong idea about {phrase} all along?
  2 warning Don't repeat what you've heard about {phrase} just yet.

!{we:i|we} {did} so (that|) you don't have to
  3 reassurance Don't feel like {did.ing}? {we} already did it for you.
  3 warning Before you {did.base}, let {we.me} save you the trouble.
  2 challenge You could {did.base} yourself. Or you could hear how it went for {we.me}.

!{we:i|we} (always|) (thought|assumed|believed|used to think) (that|) {fact} (.|but|until) {any}
  3 callout Ever thought {fact.you}? So did {we}. {any}.{?any.past}
  2~ mistake {we.my} mistake was thinking {fact}. {any}.{?any.past}
  2~ warning Don't be too quick to trust a first guess. {we} thought {fact}. {any}.{?any.past}

!i am {role:a|an} {thing} (and|.) {fact}
!as {role:a|an} {thing} , {fact}
  3 curiosity_gap {fact}. And that's coming from {role} {thing}.{?fact.own}
  3 question What would make {role} {thing} say "{fact.own}"? I'm one, so I'll tell you.
  2 callout Want it straight from {role} {thing}? {fact}.
  2 warning Take it from {role} {thing} before you learn it yourself: {fact.impersonal}.

!there is no such thing as {phrase}
  3 myth Still believe in {phrase}? There's no such thing.
  2 warning Be careful with anyone who talks about {phrase}. There's no such thing.
  2 challenge Try to prove there's such a thing as {phrase}. You can't.

!{topic} (vs|vs.|versus|or) {topic2} {for:for|in} {phrase} (?|)
  3~ callout Torn between {topic} and {topic2} {for} {phrase}? Start here.
  3 warning Don't pick {topic} or {topic2} {for} {phrase} until you've seen them side by side.
  2 challenge {for} {phrase}, would you bet on {topic2} or {topic}? See if you're right.

!(here is|) the (dark side|downside|problem) (of|with) {phrase}
  3 warning Sold on {phrase}? There's a catch.
  3 contrarian Before you commit to {phrase}, know the downside.
  2~ question What's the catch with {phrase}? Let's look at it honestly.

!when was the last time you {did} ?
!when did you last {act} ?
  3 callout If you can't remember the last time you {did}, take that as a sign.
  3 callout If you can't remember the last time you {act.ed}, take that as a sign.
  2 challenge Name the day you last {did}. No guessing.
  2 challenge Name the day you last {act.ed}. No guessing.
  2 warning It may be longer than you think since you last {did}.
  2 warning It may be longer than you think since you last {act.ed}.

!(which is better :|which is better ,|) {topic} (vs|vs.|versus) {topic2} (?|)
!(which is better :|which is better ,|) {topic} or {topic2} ?
!(here is|) the (real|) difference between {topic} and {topic2}
  3~ callout Torn between {topic} and {topic2}? Start here.
  3 warning Don't choose between {topic} and {topic2} until you've seen them side by side.
  2 challenge Pick one now: {topic2} or {topic}. Then see if you change your mind.

!(which is better :|) {topic} (vs|vs.|versus|or) {topic2} (?|:|.) {any.sentence}
!{topic} (vs|vs.|versus|or) {topic2} (?|:|.) {puzzle} (?|)
  3~ callout Torn between {topic} and {topic2}? {any}.
  3 callout Torn between {topic} and {topic2}? Here's {puzzle}.
  3 warning Don't pick {topic} or {topic2} yet. {any}.
  3 warning Don't pick {topic} or {topic2} until you know {puzzle}.
  2 challenge Sure you'd pick {topic} over {topic2}? {any}.
  2 challenge Place your bet, {topic} or {topic2}. Then see {puzzle}.
`;
