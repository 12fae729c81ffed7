/** Commands, bans and conditions. The notation is in parse-shapes.ts. */
export const ADVICE = `
!(never|don't|do not) {act} without {doing}
  3 callout About to {act.chosen}? {doing.trim.base} first.
  3 question Would you really {act} without {doing}? Don't.
  2 mistake It's easy to {act} and forget to {doing.trim.base}. Don't.
  2 challenge Next time you {act}, see if you remember to {doing.base}.

!(never|don't|do not) {act.some} (until|before) {any.fact}
  3 callout About to {act}? Make sure {any} first.
  3 question Would you really {act} before {any}? Don't.
  2 mistake It's tempting to just {act}. Hold off until {any}.

!(always|) {act.oneWord} {thing} before you {act2.oneWord} {it:it|them}
  3 callout About to {act2} {thing}? {act} {it} first.
  3 warning Don't {act2} {thing} until you've {act.done} {it}.
  3 question Would you really {act2} {thing} without {act.ing} {it} first?

(always|) {order} before you {act.chosen}
before you {act.chosen} , {order}
  3~ callout About to {act}? First, {order.trim}.
  3 warning Don't {act} until you {order.trim.doable}.
  3 question Would you really {act} without first {order.trim.doable.ing}?
  2 mistake It's tempting to just {act}. But first, {order.trim}.
  2 callout Send this to anyone about to {act.their}: {order.trim.general} first.

(always|) {order} before {doing.chosen}
before {doing.chosen} , {order}
  3 callout About to {doing.base}? {order.trim} first.{?doing.!brief}
  3 warning Don't {doing.base} until you {order.trim.doable}.{?doing.!brief}

!(stop|quit) {doing} (.|and|,) start {doing2}
!(stop|quit) {doing} . {order} instead
!(instead of) {doing} , {order}
!{order} instead of {doing}
  3 callout Still {doing}? Try {doing2} instead.
  3 callout Still {doing}? {order.trim} instead.
  3 question What if you swapped {doing} for {doing2}?
  3 question What if you swapped {doing} for {order.trim.doable.ing}?
  2 challenge Next time you catch yourself {doing}, {doing2.base} instead.
  2 challenge Next time you catch yourself {doing}, stop and {order.trim}.

!(stop|quit) {any.habitual.!limited} . {order.replaces}
  3 callout Still {any}? {order.trim} instead.
  2 mistake {any} feels natural. It's the wrong move. {order}.{?any.flat}
  2 challenge Next time you catch yourself {any}, {order.trim} instead.
  2 contrarian You can drop the habit of {any}. {order}.

!(please|) (stop|quit) {doing.!limited}
  3 myth Whoever taught you to {doing.trim.taught.base} got it wrong.
  3~ callout Still {doing.trim}? You can stop now.
  2 challenge Catch yourself {doing.trim}? Ask what it's doing for you.
  2 callout Send this to the friend who's still {doing.trim.their}.
  2~ question What would you really lose if you stopped {doing.trim.taught}?
  0 mistake If you're {doing}, that's the mistake.
  0 warning Think twice before you keep {doing}.
  0 curiosity_gap There's a good reason to stop {doing}.
  0 relatable POV: you catch yourself {doing} again.

!(please|) (never|don't|do not|you should never|you shouldn't) (ever|) {act.banned.impersonal}
  3 warning About to {act.chosen}? Stop right there.
  3 myth It might seem harmless to {act.taught}. It isn't.
  2 callout Send this to someone who's about to {act.chosen.their}.
  2 question Ever been tempted to {act.chosen}? Resist.
  2 mistake If you've ever {act.flat.done}, make that the last time.
  0 curiosity_gap There's a good reason not to {act}.
  0 contrarian Whatever you've heard, don't {act}.

!{aim:if you want to|if you are trying to|to} {act} , {any}
!(want to|trying to|need to) {act} ? {any}
{order} if you want to {act}
  3~ callout Struggling to {act.!comparative}? {any.sentence}.{?aim}
  3~ callout Struggling to {act}? {order}.
  3 mistake Trying to {act} without {any.command.doable.ing}? That's the hard way.
  3 mistake Trying to {act} without {order.doable.ing}? That's the hard way.
  2 challenge Serious about wanting to {act}? {order}.
  2 warning Before you give up trying to {act}, hear this: {any.fact}.
  2 warning Before you give up trying to {act}, {any.command}.
  2 challenge How badly do you want to {act}? {any.command}.
  2 callout Save this for the next time you try to {act}: {any.sentence}.

!if you (only|just|) (remember|do|learn|change|read|buy|make|take) (only|just|) one {any} , {any2}
  2 challenge Only have room for one {any}? {any2.command}.

!(when|whenever|next time|the next time) {fact.present} , {any.sentence}
!{any.command.single} (the next time|next time|whenever) {fact.present}
!{any.command.points.brief} when {fact.present}
  3 callout Next time {fact.!ongoing}, remember this: {any.!points}.
  3 reassurance Don't panic next time {fact.event}. {any.order.points}.
  2 challenge Do you know what to do when {fact}? {any.command}.
  2~ warning Here's what's easy to miss when {fact}: {any.fact}.
  2 mistake It's easy to forget to {any.order.doable} when {fact}. Don't.
  2~ callout Save this for when {fact}: {any}.

!if {fact.present} , (then|) {any.sentence}
!{any.command} if {fact.present}
  3~ reassurance Don't panic if {fact.trouble.!weary}. {any.order}.
  3 challenge Would you know what to do if {fact.event}? {any.command}.
  3 myth It isn't bad luck if {fact.event}. {any.fact.byYou.trouble.!advises}.
  3 warning Don't shrug it off if {fact.trouble.event}. {any.fact.!points}.
  2~ callout {fact.ask}? {any}.
  2 callout Save this for the next time {fact.event}: {any.command}.
  2~ callout Know someone {fact.someone}? Tell them to {any.order.!points.their}.
  2~ callout To anyone {fact.someone}: {any}.
  2 relatable So {fact.!brief}. Now what? {any.command}.
  2 relatable {fact.trouble.event}. Sound familiar? {any.fact}.
  2 challenge What's the smart move if {fact.!event}? {any.command}.
  1~ reassurance In case you need to hear it: if {fact}, {any.byYou}.

!{order} (or|or else) {any}
  3 warning Think you can get away with not {order.doable.ing}? {any.threat}.
  3 question What's the price of not {order.doable.ing}? {any.threat}.
  2 challenge Your call: {order}, or {any}.{?any.threat}

!{order} (and|and then) {fact}
  3 question What happens when you {order}? {fact}.
  3 curiosity_gap {order}, then watch what happens to {fact.subject.!abstract}.
  2 challenge Try {order.doable.ing} and see for yourself: {fact}.
  2 callout Here's a reason to {order}: {fact}.

!{order} (, then|and then|. then) {act}
  3 contrarian Don't just {order.doable}. {act} afterward.{?act.flat}
  2 challenge What happens if you {order}, then {act}? Try it.
  2~ callout Next time you {order.doable}, remember to {act} afterward.{?act.flat}

!start {doing}
  3 callout Keep putting off {doing.trim}? It's time to start.
  2~ question What's stopping you from {doing.trim}?
  2 warning Don't wait to feel ready before you start {doing.trim}.

!{order} , not {any}
  3 question Do you {order}, or {any}? Go with the first.
  2 challenge Next time, try it this way: {order}, not {any}.
  2 callout Nobody told you to {order}, not {any}? Now you know.

!(ditch|skip|forget) {thing} (.|,|and) {order.replaces}
  3 callout Still relying on {thing}? {order.trim} instead.
  3 contrarian You don't need {thing}. {order}.
  2 challenge Could you live without {thing}? {order} and find out.

!(skip|ditch) {thing}
  3 callout Think you can't do without {thing}? Skip {thing.them}.
  3 contrarian You won't miss much if you skip {thing}.
  2 question Do you really need {thing}? Skip {thing.them}.

{order} to {act.purpose}
  3~ callout Trying to {act}? {order}.{?order.!takesTo}
  3 mistake Trying to {act} without {order.!takesTo.doable.ing}? That's the hard way.
  2 challenge {order.!takesTo} and see if it helps you {act}.

!(always|) {order.impersonal}
  2~ callout Nobody told you to {order.trim.doable}? Now you know.
  2 myth Think you don't need to {order.trim.doable.positive}? You do.
  2~ question What's stopping you from {order.trim.doable.ing}?
  1 challenge Here's your homework: {order.doable}.
  2 challenge {order.doable.short}, just once, and see for yourself.{?order.!routine}
  2 warning Don't learn the hard way that you should {order.trim.doable.!points}.
  2~ warning Whatever else you do, don't forget to {order.doable.points}.
  0 mistake It's a mistake not to {order}.
  0 curiosity_gap There's a good reason to {order}.
  0 contrarian Whatever you've heard, {order}.
  0 how_to How to get this right: {order}.
  0 relatable POV: you finally {order}.
`;
