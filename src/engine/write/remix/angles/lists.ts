/** Lines that promise a list. The notation is in parse-shapes.ts. */
export const LISTS = `
!(here are|) {count} {items} i wish i (knew|had known) before {doing}
!(here are|) {count} {items} i wish i (knew|had known) before i {did}
  3 callout Thinking about {doing.yours}? I wish I'd known these {count} {items} first.
  3 callout Planning to {did.base.you}? I wish I'd known these {count} {items} first.
  3 warning Don't {doing.base.yours} until you know these {count} {items}. I wish I had.
  3 warning Don't {did.base.you} until you know these {count} {items}. I wish I had.
  2~ story If I could go back to before {doing}, I'd tell myself these {count} {items}.
  2~ story If I could go back to before I {did}, I'd tell myself these {count} {items}.

!(here are|) {count} {items} i wish i (knew|had known) before {thing}
  3~ callout Got {thing.you} coming up? I wish I'd known these {count} {items} first.
  3 warning Don't go into {thing.you} until you know these {count} {items}. I wish I had.
  2~ story If I could go back to before {thing}, I'd tell myself these {count} {items}.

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

!(here are|these are|) (the|my|) (top|) {count} {items.!measured} {any.describes}
  2 challenge How many of these {count} {items} {any.impersonal} do you already know?
  2 curiosity_gap Can you name {count} {items} {any.impersonal}? I can.
  2 challenge Bet you can't guess all {count} {items} {any.own}.
  2~ callout Curious about the {count} {items} {any.own}? Here they are.
  2 question Which {items.!abstract} made the list? Here are the {count} {any.own}.
  2 callout Looking for {items.!abstract} {any.impersonal}? Start with these {count}.
  3 warning Would you spot these {count} {items.pitfalls} {any.impersonal}?
  2~ callout Save this list before you need it: {count} {items.!abstract} {any.impersonal}.
  1~ warning Don't overlook these {count} {items} {any.impersonal}.
  0 list Your checklist: {count} {items} {any}.
  0 question Do you know these {count} {items} {any}?
`;
