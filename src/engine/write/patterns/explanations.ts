export const WHY = `
question | Ever stopped to ask {embedded}? There's a good reason. | {embedded}
challenge | What makes {caused}? Guess before you hear it. | what makes {caused}?
curiosity_gap | {q}? The obvious answer is only part of it. | {q}? Beyond the obvious answer
question | {q}? It sounds like an easy question until you try to answer it. | {q}? Harder than it sounds
bold_claim | There's a reason {statement}, and it makes perfect sense once you hear it. | {embedded}
challenge | If someone asked you {embedded}, could you explain it? | {statement}. Explain why
myth | Think you know {embedded}? Let's see if your explanation holds up. | {statement}. Know why?
callout | If you've always wondered {embedded}, here's the simple explanation. | {embedded}`;

/** For what an animal or a small child does. */
export const WHY_THEY_DO = `
curiosity_gap | When {statement}, what's going on in their heads? | what's in their heads?
bold_claim | {statement} for a reason, and it makes perfect sense to them. | {embedded}
question | {q}? It makes sense once you see it from their side. | {embedded}
myth | Think {statement} just because? There's more to it. | {embedded}
challenge | What makes {caused}? Guess before you hear it. | what makes {caused}?
callout | Next time you wonder {embedded}, watch what happens right before. | {q}? Watch closely`;

export const WHY_IT_GOES_WRONG = `
curiosity_gap | When {failing}, the trouble usually started much earlier. | {embedded}
warning | There are usually warning signs when {failing}. Would you spot them? | {embedded}
contrarian | {q}? "Bad luck" is the comfortable answer. | {q}? Not bad luck
how_to | Here's {embedded}, and how to see it coming. | {embedded}
myth | When {failing}, the thing that gets blamed isn't always the cause. | {embedded}
question | What really makes {caused}? And could it have been stopped? | what makes {caused}?`;

export const WHY_IT_MATTERS = `
curiosity_gap | {statement}, and the best reason isn't the one you usually hear. | {embedded}
question | Not convinced that {statement}? Give me one minute. | {embedded}
how_to | Here's {embedded}, without the lecture. | {embedded}
contrarian | It's easy to shrug off, but {statement}. Here's why. | {embedded}
warning | {statement}. Better to learn why now than the hard way. | {embedded}`;

export const A_JOB = `
question | {q}? Probably not what you're picturing.
comparison | What people think {worker} does all day vs what the job really is. | what {worker} really does
challenge | Could you explain what {worker} does in one sentence? | what {worker} really does
curiosity_gap | The job title tells you almost nothing about what {worker} does. | what {worker} really does
how_to | Here's the part of being {worker} that the rest of us never see. | the part you never see`;

export const DEFINITION = `
how_to | {many}, explained the way you wish someone had the first time. | in plain English
callout | If you've been nodding along whenever {many} [comes|come] up, this is for you. | no more nodding along
challenge | Could you say what {x} [is|are] in one sentence? Try it before I do. | explain [it|them] in one sentence
question | What [is|are] {x}, and why should you care? | why should you care?
myth | Here's what {x} [is|are], what [it isn't|they aren't], and why that matters. | the plain definition`;

export const EXPLAINER = `
question | Ever wonder {embedded}? It's more interesting than it sounds.
how_to | Here's {embedded}, in plain English.
challenge | Think you know {embedded}? Try explaining it before I do.
curiosity_gap | Once you see {embedded}, a lot of small things make sense.
callout | If nobody's ever shown you {embedded}, give me one minute.
myth | Here's {embedded}, and what the usual explanation leaves out.`;

export const EXPENSIVE = `
question | Where does all the money you spend on {x} actually go? | where does the money go?
curiosity_gap | {x} [costs|cost] a fortune. So who's getting rich? | who's getting rich?
how_to | Let's take the price of {x} apart, line by line. | the price, line by line
relatable | You saw the price of {x} and checked it again, just in case. | you read that price right
challenge | Guess who gets the biggest cut of what you pay for {x}. | who gets the biggest cut?
contrarian | What would it take for {x} to be cheap? You might not like the answer. | what cheap would take
callout | If the price of {x} makes you angry, make sure you're angry at the right people. | who's really to blame?
myth | Everyone has a villain for the price of {x}. Let's check yours. | who's the real villain?
question | Who decided {x} should cost this much? | who set this price?
reassurance | You're not cheap. {x} really [is|are] that expensive, and here's why. | no, you're not cheap
question | If everyone agrees {x} [costs|cost] too much, why doesn't someone just charge less? | why not just charge less?
comparison | The price of {x}: how much is real cost, and how much is "because they can"? | real cost or markup?
list | {q}? Follow one payment from your pocket to the last person who gets a piece. | follow the money
curiosity_gap | The price of {x} makes no sense until you see who has to get paid. | see who gets paid`;

/** For a charge, which has no price of its own: "vet bills", "closing costs". */
export const HIGH_CHARGES = `
question | Who's really behind high {x}? It may not be who you think. | who really decides?
how_to | Let's take {x} apart, line by line. | line by line
callout | If {x} [makes|make] you angry, make sure you're angry at the right people. | who's really to blame?
contrarian | What would it take to bring {x} down? You might not like the answer. | what would lower [it|them]?
myth | Everyone has a villain to blame for {x}. Let's check yours. | who's the real villain?`;

export const FOLLOW_THE_MONEY = `
curiosity_gap | {q}? Follow the money and see where you come in. | follow the money
question | Ever wonder {embedded}? Somebody's paying. Is it you? | are you the one paying?
how_to | Once you know {embedded}, you'll read the small print differently. | read the small print`;

export const SO_HARD = `
reassurance | If it feels impossibly hard to {do}, it's not just you.
curiosity_gap | There's a reason it's so hard to {do}, and it isn't a flaw in you.
question | {q}? And what would make it easier?
how_to | Here's what makes it so hard to {do}, and how to get around that.
contrarian | Trying harder to {do} won't help until you know what's in the way.`;

export const THE_POINT = `
question | {q}? If nobody can say, that's your answer. | what's the point?
challenge | Picture a world without {x}. What goes wrong first? | what would we miss?
comparison | What {x} [is|are] supposed to do vs what [it's|they've] turned into. | the idea vs the habit
contrarian | Before you write off {x}, find out what [it was|they were] meant to fix. | what [was it|were they] for?
callout | If you've always privately wondered about {many}, it's a fair question. | it's a fair question`;
