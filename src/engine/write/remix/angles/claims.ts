/** Statements about the world or the viewer. The notation is in parse-shapes.ts. */
export const CLAIMS = `
{fact.present.!hedged}
  3 callout {fact.cause.byYou.ask}? That's {fact.whyOrWhen} {fact.effect.positive}.

!{fact.present.!denies.!nobody.!hedged} because {fact2}
  3 myth Think it's bad luck that {fact.trouble}? No, {fact2}.
  2 challenge {fact}. Can you guess why? {fact2}.
  2 warning Before you try another fix, know why {fact.viewers.trouble}: {fact2}.
  2~ question Ever wondered why {fact}? {fact2}.
  2~ contrarian Stop guessing why {fact.viewers}. {fact2}.
  3 mistake {fact.viewers.trouble}, and it's your own doing: {fact2.byYou.positive}.
  0 contrarian It's no accident that {fact}. {fact2}.

!{fact.present.positive.!hedged} because of {any}
  3 callout Wondering why {fact}? Look at {any}.
  2 myth Think you know why {fact}? It's because of {any}.
  2 curiosity_gap There's a reason {fact}, and it may not be the one you'd name: {any}.

!the {worst:biggest|most common|worst|number one|#1} mistake {any} is {doing}
  3 callout Are you {doing.asYou}? That's the {worst} mistake {any}.
  2 callout Are you making the {worst} mistake {any}? It's {doing}.
  2 warning Steer clear of the {worst} mistake {any}: {doing}.
  3 warning Don't {doing.asYou.base}. It's the {worst} mistake {any}.
  2 challenge Guess the {worst} mistake {any}. Did you say {doing}?

!the {key:secret|key|trick} to {topic} is {any.positive}
  3 callout Still chasing {topic.thing}? The {key} is {any}.
  3 callout Struggling with {topic.doing}? The {key} is {any}.
  2 challenge Guess the {key} to {topic}. Did you say {any.topic}?
  2 contrarian Stop overthinking {topic}. The {key} is {any}.

the {best:best|worst|hardest|biggest|cheapest|easiest|fastest|only|most} {any} is {any2.positive.!hedged}
  2 challenge Name the {best} {any.impersonal}. Did you say {any2.topic}?
  2 myth Think you know the {best} {any.impersonal}? It's {any2}.
  2 challenge Try to guess the {best} {any.own}. It's {any2}.

!you (are|have been) {doing} (all|) wrong (your whole life|your entire life|this whole time|all along|)
  3 challenge Think you know how to {doing.base}? Think again.
  3 contrarian Forget how you learned to {doing.base}. It's wrong.
  2 warning Next time you {doing.base}, check how you do it. You're getting it wrong.

!you are {doing.!praises.!hedged}
  3 callout Still {doing}? It's time to change that.
  2 challenge What would change if you stopped {doing}?
  2 warning In case nobody's told you: you're {doing}.
  2 mistake One mistake you may not know you're making: {doing}.

!you are probably {doing.!praises}
  3 question Could you be {doing}? Probably.
  2 challenge Sure you're not {doing}? You probably are.
  2 callout Odds are you're {doing}, and it's time to stop.

!you (only|just) need {thing.counted}
  3 myth Think you need more than {thing}? You don't.
  3 challenge Could you get by with {thing}? That's all you need.
  2 contrarian Stop at {thing}. You don't need any more.

!{items} (don't|do not) want you to know (about|) {any}
  3 curiosity_gap {items} would rather you never found out about {any}.
  2 question Why would {items} want to keep {any} from you?
  2 warning Dealing with {items}? Know {any} first. They'd rather you didn't.

!it is (so|) easy to {act.flat.slips}
  3 warning Careful, or you'll {act}.
  2 question Sure you'd never {act}? It's easier than you think.
  2 callout Ever {act.done}? It's easily done.

you (don't|do not) {need:need|have to|need to} {any} to {act}
  3 callout Want to {act}? You don't {need} {any}.
  3 reassurance Don't have {any.thing.positive}? You can still {act}.

!you can {act.impersonal.!harmful.single}
  3 myth Think you can't {act}? You can.
  2 callout Nobody told you that you could {act}? Now you know.
  2 question What's stopping you? You can {act}.

!(nobody|no one) {any.thirdPerson.positive.single}
  3 myth Think anyone really {any}? Think again.
  3 contrarian Stop expecting people to {any.base}. Nobody does.{?any.!general}
  2 challenge Name one person who {any}. Exactly.
  2 question What would you do differently if you accepted that nobody {any}?

!(nobody|no one) is {doing.positive}
  3 myth Think someone's {doing}? Think again.
  3~ contrarian Stop acting like someone's {doing}. Nobody is.
  2~ question What would you do differently if you accepted that nobody is {doing}?

!{fact.present.denies} (.|,|but) {fact2.!past.corrects}
  3 myth Still think {fact.affirmed}? {fact.reply}. {fact2}.
  3~ contrarian Stop telling yourself {fact.affirmed.viewers}. The truth? {fact2}.
  3 question What if you're wrong that {fact.affirmed}? What if {fact2}?
  2~ mistake It's easy to assume {fact.affirmed}. In fact, {fact2}.
  2~ callout Been told {fact.affirmed}? Don't buy it. {fact2}.

{fact.present.affirmed} until {any}
  3 callout Waiting for {fact.subject} to {fact.action}? Not until {any}.
  2 warning Don't expect {fact.subject} to {fact.action} until {any}.

!{fact.present.affirmed} as much as you think
  3 myth Sure that {fact}? Not as much as you think.
  2 reassurance You may believe {fact}. It's less true than you think.

!{fact.present.impersonal.denies.!points}
  2~ myth Been told {fact.affirmed}? {fact.reply}.
  3~ contrarian Stop telling yourself {fact.affirmed.viewers}. {fact.reply}.
  3 myth Still think {fact.affirmed}? {fact.reply}.
  2~ reassurance Don't let anyone tell you {fact.affirmed.!general}.
  2~ contrarian It's time to retire the idea that {fact.affirmed.general}.
  2 challenge True or false: {fact.affirmed.!viewers}? False.
  2 callout Send this to someone who still believes {fact.affirmed.general}.
  2 question What would you change if you knew {fact.single.!byYou}?
  3 callout {fact.crowd.ofPeople.askYou}? {fact.crowdReply}.
  3 callout {fact.admired.ofPeople.askYou}? {fact.crowdReply}.
  1 contrarian Like it or not, {fact.claim}.
  0 warning Don't assume {fact.affirmed}. {fact.reply}.
  0 mistake It's a mistake to think {fact.affirmed}. {fact.reply}.

!{fact.present} {more:more|less|fewer} {thing} than you (think|realize)
  3 question How {thing.much} {thing} {fact.ask}? {more} than you think.
  2 challenge Sure you know how {thing.much} {thing} {fact}? It's {more} than you think.
  2 mistake You may be misjudging how {thing.much} {thing} {fact}. It's {more} than you think.

!it (only|just|) takes (only|just|) {time} to {act}
  3 callout Trying to {act.!harmful}? Give it {time}.
  3 challenge Got {time.!lengthy}? That's enough to {act}.
  2 warning Don't expect to {act} overnight. It takes {time}.{?time.lengthy}
  2 myth Think you know how long it takes to {act}? Try {time}.

{items.people.admired} {how:never|always|} {act}
  3 question What do {items} know that you don't? They {how} {act}.
  3 callout Do you {act.positive.asYou}? {items} {how} do.
  2 challenge Take a cue from {items}: they {how} {act}.

!(everyone|everybody|most people) (is|are) wrong about {phrase}
  3 challenge Sure you're right about {phrase}? Think again.
  2 warning Don't follow the crowd on {phrase}. The crowd is wrong.
  2 question What if the usual advice on {phrase} is all wrong?

{fact.crowd.single}
  3 callout {fact.ofPeople.askYou}? {fact.crowdReply}.
  3 challenge {fact.ofPeople.trouble}. Sure you're the exception?
  2 warning {fact.ofPeople.trouble}. Don't be one of them.
  3 challenge {fact.!ofPeople.general.trouble}. Will yours be the exception?

{fact.!hedged.!mostOf}
  3 challenge Quick test: which {fact.measure}, {fact.loser} or {fact.winner}? {fact.winner}.
  3 callout Still choosing {fact.loser.!viewers}? {fact.present.!harmful.!viewers}.
  2 contrarian Don't write off {fact.winner}. {fact.!harmful.comment}.

{topic} {is:is|are} {any.condemns}
  3 callout Still swear by {topic}? {is.itIs} {any}.
  3 warning Before you buy into {topic}, hear why {is.itIs} {any}.
  2 challenge Go ahead, defend {topic}. I say {is.itIs} {any}.

!{topic} (is|are) {harms:ruining|killing|wrecking|hurting|destroying|damaging|draining|sabotaging} {phrase.viewers.brief}
  3 callout Worried about {phrase}? Take a hard look at {topic}.
  3 curiosity_gap Something is {harms} {phrase}, and it's {topic}.
  2 warning Stop letting {topic} {harms.base} {phrase}.
  2 question Would you ever blame {topic} for {harms} {phrase}? You should.

{fact.present.positive.claim.!modal} {when:when|the moment|whenever} {fact2}
  3 question Ever wondered why {fact.trouble.!hedged}? It happens {when} {fact2}.
  2 question Do you know what happens {when} {fact2}? {fact}.
  2 warning Pay attention {when} {fact2}. That's when {fact}.

{fact.present.positive.claim} by {doing}
  3 callout Are you {doing.asYou}? That's how {fact.ofPeople}.

{topic.!viewers} (makes|make|gets|get|gives you|give you|means|mean) {phrase.gain.!harmful}
  3 how_to Want {phrase}? Bet on {topic}.

!{topic} (makes|make) {thing} worse
  3 myth Think {topic} will help {thing}? Expect the opposite.
  3 warning Dealing with {thing}? Steer clear of {topic}, or you'll make {thing.them} worse.
  2 question Want to know what makes {thing} worse? {topic}.

{topic.!people} (ruins|ruin|damages|damage|destroys|destroy|wrecks|wreck) {thing.!counted}
  3 warning Care about {thing}? Watch out for {topic}.
  2 myth Think {topic} can't hurt {thing}? Think again.

!{any.opensFact} {at:at|in|on|from|with|about|by} {thing} , not {thing2}
  3 myth Think {any} {at} {thing2}? Try {thing}.
  3 challenge {thing2} or {thing}? {any} {at} {thing}.
  2 mistake It's easy to assume {any} {at} {thing2}. It's really {thing}.

{phrase.!hedged.positive} {came:came|come|comes} from {thing}
  3 curiosity_gap You'd never guess where {phrase} {came} from: {thing}.
  2 warning Don't overlook {thing}. That's where {phrase} {came} from.

{topic.doing} is {any.blames}
  3 callout Still {topic}? That's {any}.
  3 warning Thinking of {topic}? It's {any}.
  2 myth {topic} may seem sensible. It's {any}.

{topic} should {act}
  2 challenge Give me one good reason {topic} shouldn't {act.positive.flat}.
  2 contrarian Not convinced {topic} should {act}? Hear me out.

this {thing} {will:will|can} {act.!harmful}
  3 callout Want to {act.!aboutYou}? Try this {thing}.
  2 myth Think one {thing.bare} can't {act}? This one {will}.
  2 warning Don't overlook this {thing}. It {will} {act}.

{fact.present.viewers.points.event.single}
  2 callout Take a closer look at {fact.subject.brief.!inward}. {fact.comment}.
  2 question Did you realize {fact}?
  1 warning Don't let it slip past you: {fact}.

{fact.present.claim}
  3 callout {fact.ofPeople.trouble.askYou}? {fact.crowdReply}.{?fact.subject.kind}
  3 callout Do you {fact.habit.chosen.base}? {fact.comment}.
  2 warning Before you {fact.habit.chosen.base}, remember: {fact.comment}.{?fact.!judges}
  2 warning Don't underestimate {fact.subject.kind.!people}. {fact.comment}.{?fact.potent.!admired}
  2 callout Take a closer look at {fact.subject.viewers.brief.!inward}. {fact.!future.comment}.
  2 myth Think {fact.short.denied.!harmful}? {fact.reply}.
  2 curiosity_gap You'd never guess {fact.whodunit}: {fact.culprit}.
  2 question What would you change if you knew {fact.single.!advises.!byYou.!judges.!future}?
  2 callout Know someone who doubts that {fact.general.single.!hedged.!advises}? Send them this.
  1 question Would you have guessed that {fact.single.!byYou}?
  1 challenge {fact.!hedged.general.!counted}. Prove me wrong.
  1 challenge True or false: {fact.!hedged.single.!advises.!viewers.!judges}? True.
  1 callout You may not want to hear this, but {fact.single.trouble}.
  0 mistake It's a mistake to forget that {fact}.
  0 warning Be warned: {fact}.
  0 relatable POV: you just found out {fact}.
  0 curiosity_gap There's a reason {fact}.
  0 contrarian Whatever you've heard, {fact}.
  0 myth It sounds like a myth, but {fact}.
  1~ callout In case nobody has told you: {fact.viewers.single}.
  0 callout If nobody has told you yet, {fact}.
`;
