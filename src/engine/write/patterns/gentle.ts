/** For any sensitive topic: no jokes, no blame, no dares, and no promise that it will be fine. */
export const GENTLE = `
callout | If you're {facing}, you don't have to have it all figured out today. | one day at a time
story | It's hard to find the words for {mine}, but here goes. | finding the words
curiosity_gap | There's something about {mine} that I want to put into words. | in my own words
callout | {mine}. If you're facing something like it, this is for you. | you're not alone
reassurance | I'm talking about {mine} in case it helps someone feel less alone. | you're not alone
story | {mine}: the part that's hard to say out loud. | the unspoken part
bold_claim | This one is personal. It's about {mine}. | my story
story | {story}. Here's the honest version, hard parts included. | {story}
callout | {story}. If you're somewhere on the same road, this is for you. | {story}
reassurance | In case it helps someone feel less alone: {story}. | {story}
question | {story}. What helps, and what doesn't? Here's my honest answer. | {story}
curiosity_gap | {story}. Here's what people don't always understand about that. | {story}
bold_claim | This one is personal: {story}. | {story}
reassurance | In case nobody has said it to you yet: {claim}. | {claim}
bold_claim | {claim}, and I wish more people said so. | {claim}
question | What would change if more of us understood that {claim}? | {claim}
callout | For anyone who needs to hear it today: {claim}. | {claim}
curiosity_gap | {claim}. Here's what that means day to day. | {claim}
reassurance | When {situation}, it's okay not to know what to do. | when {situation}
callout | This is for anyone wondering how to cope when {situation}. | when {situation}
question | What do you do when {situation}? Here's one small first step. | when {situation}
how_to | Here's a gentle place to start when {situation}. | when {situation}
relatable | When {situation}, it can feel like nobody else understands. | when {situation}
reassurance | "{asked}?" If you've been asking that, you're not the only one. | {q}?
question | {q}? It's okay to ask, and you deserve a careful answer. | {q}? It's okay to ask
how_to | Here's a gentle answer for anyone wondering {embedded}. | {embedded}
callout | If you've been lying awake wondering {embedded}, this is for you. | {embedded}
curiosity_gap | It can be hard to ask out loud: {q}? Here's an honest answer. | {embedded}
how_to | How to {do}, one small step at a time. | how to {do}
reassurance | Nobody teaches you how to {do}, so it's okay to feel unsure. | how to {do}
callout | If you're trying to {do} and don't know where to begin, start here. | how to {do}
list | There's no perfect way to {do}, but a few things can make it easier. | how to {do}
question | How do you {do}? Here's a calm place to begin. | how to {do}
comparison | The difference between {and}, explained with care. | {heading}
question | {heading}? Here's what to know about each, with no judgment. | {heading}
reassurance | It's okay not to know the difference between {and}. Let's go through it. | {heading}
list | The questions people are afraid to ask about {and}, answered gently. | {heading}
callout | If you're trying to understand {and}, here's a calm place to start. | {heading}
how_to | Save this for someone who might need it: {guide}. | {guide}
reassurance | {title}. Take what helps and leave the rest. | {title}
list | {title}, in plain words. | {title}
callout | For you, or for someone you love: {guide}. | {guide}
callout | {ordeal}. If you're facing something like it, this is for you. | you're not alone
comparison | {ordeal}: what people see, and what they don't. | what people don't see
bold_claim | {ordeal}. It's hard to talk about, so let's start gently. | a gentle start
question | {ordeal}: what helps, and what doesn't? | what really helps
contrarian | {ordeal}. There's no tidy way to sum that up. | no tidy answers
curiosity_gap | This doesn't get talked about enough: {title}. | {title}
callout | {condition}, here's a judgment-free look at {topic}. | no judgment here
question | What do you wish people understood about {topic}? | what people don't see
curiosity_gap | Here's the part of {lived} that people tend to keep to themselves. | the unspoken part
comparison | What people tend to say about {issue}, and what would really help to hear. | what helps to hear
relatable | When you're {facing}, even "how are you?" can be a hard question. | how are you, really?
how_to | If someone you love is {theyFace}, here's how to be there for them. | how to help
list | {topic}: what can help, what can wait, and who to ask. | what can help
reassurance | If you're {facing}, you don't have to carry it all by yourself. | you're not alone
reassurance | There's no right way to feel about {lived}. | every feeling counts
warning | Here's what I'd want everyone to know about {topic}. | what to know
callout | If you know what {lived} is like, this is for you. | you're not alone
bold_claim | Nobody hands you a guide to {topic}. Here's a place to start. | where to start
myth | Some of what gets said about {issue} hurts more than it helps. | what really helps

how_to | How to talk about {issue} when you can't find the words. | finding the words
contrarian | You don't have to be strong all the time to {do}. | how to {do}
bold_claim | It takes courage to {do}, and it's okay to ask for support. | how to {do}
curiosity_gap | What people wish they'd been told about how to {do}. | how to {do}
bold_claim | You can ask for help with {issue}. You don't have to wait until it's too much. | asking for help
curiosity_gap | The questions about {topic} that are hardest to ask out loud. | the unasked questions
question | If a friend were {theyFace}, what would you say? You deserve those words too. | you deserve kindness
mistake | It's easy to think you should be handling {topic} better. Be fair to yourself. | go easy today
how_to | When {topic} [feels|feel] like too much, start with just the next hour. | the next hour
curiosity_gap | So much of {issue} happens where nobody else can see it. | the unseen part
bold_claim | Talking about {topic} shouldn't take this much courage. | let's talk
contrarian | You don't have to find a lesson in {issue}. | no lesson required
reassurance | There's no deadline for making sense of {topic}. | there's no deadline
question | What has helped you with {topic}, even a little? | what helped you?
callout | To anyone quietly getting through {topic}: someone sees how much that takes. | your effort counts
comparison | Some days with {issue} are heavier than others. Neither kind means you're failing. | heavy days happen
how_to | How to answer questions about {topic} when you don't want to get into it. | no explanation owed
myth | There's no single way that {issue} [is|are] supposed to look. | different for everyone
list | Small, practical things that can take some weight off {topic}. | small, practical things
relatable | You rehearse how to bring up {topic}, then say "I'm fine" instead. | saying "I'm fine"
bold_claim | Needing rest in the middle of {issue} is not giving up. | rest is allowed
contrarian | You can turn down advice about {topic}, even when it's well meant. | advice is optional
reassurance | You're allowed to have a good day in the middle of {issue}. | good days are allowed
bold_claim | {issue} [deserves|deserve] more than an awkward silence. | more than silence
warning | Try not to measure yourself against anyone else's timeline for {topic}. | your own pace`;

/** For a viewer who stands beside the person it is happening to. */
export const SUPPORTING = `
reassurance | When {situation}, you don't have to handle it on your own. | when {situation}
how_to | Here's what to say, and who to turn to, when {situation}. | when {situation}
question | What do you do when {situation}? Start by taking it seriously. | when {situation}
callout | If {situation} and you're scared of saying the wrong thing, start here. | when {situation}
list | What helps when {situation}, and what to avoid. | when {situation}
callout | If you're {facing} and scared of saying the wrong thing, start here. | where to start
how_to | How to {do} without trying to fix everything. | how to {do}
reassurance | You don't need the perfect words to {do}. Showing up counts. | showing up counts
how_to | Not sure {embedded}? Start with something small and true. | {embedded}
list | {heading}: what to say, what to skip, and when to just listen. | what to say
list | {topic}: what to say, what to skip, and when to just listen. | what to say
list | {embedded}, what to skip, and when to just listen. | {embedded}
bold_claim | When you're {facing}, looking after yourself is part of it. | you matter too
reassurance | It's okay not to know {embedded}. Simple and sincere is enough. | {embedded}
question | {q}? It's okay to ask, and it shows you care. | {q}?
callout | If you've been wondering {embedded}, you already care. Here's where to start. | {embedded}
callout | {heading}, for anyone who wants to help and doesn't know how. | how to help
question | When you're {facing}, what really helps, and what only feels helpful? | what really helps
contrarian | If you want to {do}, start by listening. The words can come later. | start by listening

contrarian | "Let me know if you need anything" is kind. Here's what's easier to say yes to. | offer help they can accept
question | What do you say when someone you love is hurting and you can't fix it? | when you can't fix it
mistake | Staying quiet because you might say it wrong can feel like distance to them. | silence can feel distant
comparison | {facing}: the difference between helping and taking over. | helping vs taking over
curiosity_gap | The help that means the most is often too ordinary to think of. | ordinary help matters
myth | You don't have to cheer them up to be good company. | just be good company
relatable | You've typed the message, deleted it, and typed it again. Send the simple one. | send the simple one
reassurance | You won't always get it right when you're {facing}. You can still keep coming back. | keep coming back
warning | When you're {facing}, go gently with advice they didn't ask for. | go gently with advice
how_to | Ways to show up when you're {facing}, even from far away. | showing up from afar
bold_claim | A lot of {facing} is simply staying in the room. | stay in the room
callout | If you're {facing} and running low yourself, that matters too. | you matter too
list | Small things that count when you're {facing}. | small things count
comparison | When you're {facing}, listening and fixing are different jobs. | listening vs fixing
myth | {facing} doesn't take special training. It starts with checking in. | start by checking in`;

/** For a viewer who meets the hardship in other people, at work. */
export const FROM_OUTSIDE = `
callout | What {viewers} should understand about {topic}. | what to understand
comparison | {topic}: how it looks from the outside vs what it's really like. | from the inside
curiosity_gap | Here's the part of {topic} that you may never be told about. | the unspoken part
how_to | {topic}: what helps, and what only means well. | what really helps
question | How much do you really know about {topic}? | what people don't see
myth | A lot gets assumed about {topic}. Here's what it's really like. | beyond the assumptions`;

/** For a viewer who has to put something hard into words for a child. */
export const TELLING_A_CHILD = `
reassurance | There's no perfect way to {do}. Simple and honest is enough. | simple and honest is enough
how_to | How to {do}, in words they can understand. | how to {do}
callout | If you have to {do} and don't know where to begin, start with one sentence. | start with one sentence
question | How do you {do}? Here are some words to borrow. | how to {do}
contrarian | You don't need all the answers to {do}. "I don't know" is allowed. | "I don't know" is allowed
list | {facing}: what to say first, and what can wait until they ask. | what to say first
bold_claim | {facing} isn't one big conversation. It's many small ones. | many small conversations
myth | It's okay if they see you cry while you're {facing}. | it's okay to cry`;

/** For an everyday topic whose audience is having a hard time. No line calls the topic itself the hardship. */
export const BESIDE_A_HARDSHIP = `
callout | {condition}, let's take {topic} one small step at a time. | one small step
reassurance | {topic} can feel like a lot when you're already carrying so much. Let's keep it simple. | keeping it simple
how_to | How to {do} when you're already dealing with a lot. | how to {do}
list | {topic}: what matters right now, and what can wait. | what can wait
question | What would make {topic} a little easier on you right now? | a little easier
contrarian | There's no pressure to get {topic} exactly right. Start where you are. | no pressure
bold_claim | You're allowed to handle {topic} your own way right now. | your own way`;
