/** For any sensitive topic: no jokes, no blame, no dares, and no promise that it will be fine. */
export const GENTLE = `
callout | If you're {facing}, you don't have to have it all figured out today. | not all of it today
story | There are no right words for {mine}. Here are some honest ones. | no right words
callout | If hearing about {mine} helps one person feel less alone, it's worth saying. | so someone feels less alone
story | {mine}: the part that's hard to say out loud. | hard to say out loud
curiosity_gap | There's a part of {mine} that people don't see. | the part people don't see
callout | It's hard to know how to talk about {mine}. Let's try anyway. | hard to talk about
reassurance | No lessons and no silver linings. Just {mine}, as it is. | no silver linings
bold_claim | I'd rather talk about {mine} than stay quiet about it. | talking instead of staying quiet
story | {story}. I want to talk about it honestly. | {story}
callout | {story}. If you're somewhere in the same story, this is for you. | if it's your story too
reassurance | {story}. If that's you too, you're not the only one. | you're not the only one
curiosity_gap | {story}. Here's the part that's harder to put into words. | hard to put into words
list | {story}. Let's talk about what helps and what doesn't. | what helps, what doesn't
reassurance | In case nobody has said it to you yet: {claim}. | {claim}
bold_claim | {claim}. It deserves to be said plainly. | {claim}. Said plainly
question | What would change if more of us understood that {claim}? | if more of us understood
callout | If you need to hear it today: {claim}. | {claim}
curiosity_gap | {claim}. Let's talk about what that means day to day. | what it means day to day
reassurance | When {situation}, it's okay not to know what to do with that. | it's okay not to know
callout | If {situation}, and it hurts more than you let on, this is for you. | more than you let on
question | What do you do when {situation}? Let's take it gently. | let's take it gently
how_to | When {situation}: a gentle place to start. | when {situation}
reassurance | If you've been asking "{asked}?", you're not the only one. | {q}?
question | {q}? It's okay to ask, and it deserves a careful answer. | {q}? It's okay to ask
how_to | A gentle answer for anyone wondering {embedded}. | {embedded}
callout | For anyone lying awake wondering {embedded}. | if you're lying awake
how_to | How to {do}, one small step at a time. | how to {do}
reassurance | Nobody is born knowing how to {do}. It's okay to go slowly. | it's okay to go slowly
comparison | The difference between {and}, explained with care. | {heading}
reassurance | If you're torn between {and}, you don't have to work it out alone. | {heading}
reassurance | Nothing really prepares you for {topic}. You don't have to feel ready. | you don't have to feel ready
how_to | How to talk about {issue} when you can't find the words. | finding the words
comparison | {issue}: what people tend to say, and what would help to hear. | what would help to hear
myth | Some of what gets said about {issue} hurts more than it helps. | what hurts, what helps
callout | If someone you love is {theyFace}, here's a gentle place to start. | when it's someone you love
relatable | When you're {facing}, even "how are you?" can be a hard question. | when "how are you" is hard
question | If a friend were {theyFace}, what would you say? You deserve those words too. | you deserve kind words too
how_to | {heading}: a gentle place to start. | a gentle place to start
reassurance | {heading}. Take what helps and leave the rest. | take what helps
list | {heading}, in plain words and without judgment. | plain words, no judgment
callout | {heading}, for anyone who's finding it hard to ask. | {heading}
mistake | It's easy to think you should be handling {topic} better. Be fair to yourself. | go easy on yourself today
question | What do you wish people understood about {topic}? | what you wish they knew
reassurance | There's no right way to feel about {topic}. | no right way to feel
bold_claim | You can ask for help with {topic}. You don't have to wait until it's too much. | you can ask for help
curiosity_gap | The questions about {topic} that are hardest to ask out loud. | the questions that go unasked

list | {issue}: what can help, what can wait, and who to ask. | what helps, what can wait
question | {heading}: what would you want someone to tell you first? | {heading}
how_to | When {topic} [feels|feel] like too much, start with just the next hour. | just the next hour
curiosity_gap | So much of {topic} happens where nobody else can see it. | the part they don't see
bold_claim | Talking about {topic} shouldn't take this much courage. | it shouldn't take courage
contrarian | You don't have to find a lesson in {topic}. | no lesson required
reassurance | There's no deadline for making sense of {topic}. | there's no deadline
question | What has helped you with {topic}, even a little? | what helped, even a little?
callout | To anyone quietly getting through {topic}: someone sees how much that takes. | someone sees your effort
comparison | Some days with {issue} are heavier than others. Neither kind means you're failing. | heavy days aren't failure
how_to | How to answer questions about {topic} when you don't want to get into it. | when you'd rather not explain
myth | There's no single way that {issue} [is|are] supposed to look. | it's different for everyone
list | Small, practical things that can take some weight off {topic}. | small, practical things
relatable | You rehearse how to bring up {topic}, then say "I'm fine" instead. | "I'm fine" instead
bold_claim | Needing rest in the middle of {topic} is not giving up. | rest isn't giving up
contrarian | You can turn down advice about {topic}, even when it's well meant. | you can turn down advice
reassurance | You're allowed to have a good day in the middle of {topic}. | good days are allowed
bold_claim | {issue} [deserves|deserve] more than an awkward silence. | more than silence
question | Who could you lean on for just one part of {topic}? | lean on someone
warning | Try not to measure yourself against anyone else's timeline for {topic}. | go at your own pace
contrarian | You don't owe anyone a tidy version of {topic}. | no tidy version owed`;

/** For a viewer who stands beside the person it is happening to. */
export const SUPPORTING = `
reassurance | You don't need the perfect words for {topic}. Showing up counts. | showing up counts
list | {heading}: what to say, what to skip, and when to just listen. | when to just listen
callout | If you're {facing} and scared of saying the wrong thing, start here. | scared of saying it wrong?
how_to | How to {do} without trying to fix everything. | you needn't fix it
how_to | Not sure {embedded}? Start with something small and true. | say something small and true
contrarian | "Let me know if you need anything" is kind. Here's what's easier to say yes to. | offer help they can accept
list | {topic}: what to say, what to skip, and when to just listen. | when to just listen
list | {embedded}, what to skip, and when to just listen. | when to just listen
question | What do you say when someone you love is hurting and you can't fix it? | when you can't fix it
mistake | Staying quiet because you might say it wrong can feel like distance to them. | silence can feel distant
comparison | {facing}: the difference between helping and taking over. | helping vs taking over
bold_claim | Looking after yourself is part of {facing}. | look after yourself too
story | {story}. I want to talk about what that's like. | what it's like
reassurance | It's okay not to know {embedded}. You can tell them that. | it's okay not to know
question | {q}? It's okay to ask, and it shows you care. | it's okay to ask
callout | {heading}, for anyone who wants to help and doesn't know how. | if you want to help
curiosity_gap | The help that means the most is often too ordinary to think of. | ordinary help matters
myth | You don't have to cheer them up to be good company. | just be good company
relatable | You've typed the message, deleted it, and typed it again. Send the simple one. | send the simple one
reassurance | You won't always get it right when you're {facing}. You can still keep coming back. | keep coming back
warning | When you're {facing}, go gently with advice they didn't ask for. | go gently with advice
question | When you're {facing}, have you asked what would help today? | ask about today
how_to | Ways to show up when you're {facing}, even from far away. | showing up from afar
bold_claim | A lot of {facing} is simply staying in the room. | stay in the room
callout | If you're {facing} and running low yourself, that matters too. | you matter too
list | Small things that count when you're {facing}. | small things count
comparison | When you're {facing}, listening and fixing are different jobs. | listening vs fixing
myth | {facing} doesn't take special training. It starts with checking in. | start by checking in`;

/** For a viewer who has to put something hard into words for a child. */
export const TELLING_A_CHILD = `
reassurance | There's no perfect way to {do}. Simple and honest is enough. | simple and honest is enough
how_to | How to {do}, in words they can hold on to. | words they can hold
callout | If you have to {do} and don't know where to begin, start with one sentence. | start with one sentence
question | What do you say when a child asks the question you've been dreading? | the question you've been dreading
contrarian | You don't need all the answers to {do}. "I don't know" is allowed. | "I don't know" is allowed
list | {facing}: what to say first, and what can wait until they ask. | what to say first
bold_claim | {facing} isn't one big conversation. It's many small ones. | many small conversations
myth | It's okay if they see you cry while you're {facing}. | it's okay to cry`;
