// Lines for an unlisted subject that is named after a listed one. See `Kind.parts`.

export const CODE_PARTS = `
callout | If you've been copy-pasting your way around {topic}, here's what's really happening. | what's really happening
question | Could you explain {topic} on a whiteboard, or do you just know what makes the error go away? | could you whiteboard it?
how_to | One small example will teach you more about {topic} than the docs did. | one small example
mistake | The thing about {topic} that works on your laptop and bites in production. | what bites in production
contrarian | Learn the problem first, and {topic} will finally make sense. | learn the problem first
relatable | You've read the docs on {topic} three times, and you're still nodding politely. | still nodding at the docs`;

export const APP_PARTS = `
callout | If you're self-taught, there's probably a faster way to handle {topic}. | there's a faster way
how_to | The simple version of {topic} covers nearly everything you'll need. | start with the simple version
relatable | You've been clicking around and hoping. Let's sort out {topic}. | stop clicking and hoping
mistake | One careless shortcut with {topic} can be a mess you clean up all year. | small shortcut, long cleanup
question | Are you still handling {topic} the slow way? | still the slow way?`;

export const PLATFORM_PARTS = `
myth | A lot of the advice on {topic} may be several updates out of date. | is that advice outdated?
contrarian | Stop copying what big accounts do with {topic}. They can get away with it. | stop copying big accounts
question | Does anyone who follows you care about {topic}? Here's how to find out. | does your audience care?
challenge | Your own stats know more about {topic} than any guru does. Go look. | check your own stats
how_to | How to handle {topic} without it becoming a full-time job. | without the full-time job`;

export const GAME_PARTS = `
curiosity_gap | Veterans see one thing about {topic} that new players look straight past. | what veterans notice
callout | If you've been guessing your way through {topic}, give me one minute. | stop guessing
contrarian | Stop copying guides on {topic}. Learn why they work. | learn why it works
relatable | All those hours played, and you're still not sure about {topic}. | all those hours, still unsure
mistake | The beginner mistake with {topic} that you might still be making. | still making this mistake?`;

export const SPORT_PARTS = `
callout | Nobody explained {topic} when you started, so here's the short version. | the part nobody explained
question | What's the first thing a good coach would tell you about {topic}? | what a coach would say
contrarian | You can ignore most of the advice on {topic}. Keep this part. | keep this part`;

export const CRAFT_PARTS = `
callout | If your work never looks like the picture, let's talk {topic}. | never like the picture?
mistake | A mistake with {topic} can stay hidden until you're nearly finished. | it shows at the end
contrarian | With {topic}, one small habit can do more than any clever trick. | one habit beats tricks
question | What do experienced makers know about {topic} that they forget to mention? | what makers forget to mention`;

export const MUSIC_PARTS = `
curiosity_gap | Here's what a good teacher would want you to know about {topic}. | what good teachers tell you
curiosity_gap | What do experienced players know about {topic} that beginners find out late? | what experienced players know
myth | Which advice about {topic} do working musicians really follow? | what musicians really do`;

export const STORY_PARTS = `
curiosity_gap | The real story of {topic} may be stranger than the one you've heard. | stranger than you've heard
question | What do we really know about {topic}, and how could anyone know? | how do we know?
myth | The popular version of {topic} leaves out the best part. | the part left out
challenge | Tell a friend one fact about {topic} tonight. Make it this one. | one fact worth repeating
callout | If you've never given a thought to {topic}, give me one minute. | give it one minute`;

export const FAN_PARTS = `
question | Why do fans never stop arguing about {topic}? | why fans keep arguing
curiosity_gap | There's something about {topic} that you only catch the second time. | what you missed first time
contrarian | You can be a huge fan and still admit this about {topic}. | fans can admit this
challenge | Think you know {topic}? Let's see how big a fan you are. | how big a fan?
callout | If you never got the fuss about {topic}, start here. | never got the fuss?`;

export const PET_PARTS = `
question | What should you ask your vet about {topic}? | what to ask your vet
curiosity_gap | Look at {topic} from your pet's side and a lot starts to make sense. | see it their way
mistake | Even loving owners can make this mistake with {topic}. | a mistake made with love
warning | Don't get your advice on {topic} from the comment section. | skip the comment section
callout | Nobody hands you a manual on {topic}, so here's the page you need. | the missing manual page`;

export const TRADE_PARTS = `
curiosity_gap | A pro can tell in seconds whether you understand {topic}. | what pros spot instantly
callout | Here's what the old hands forget to tell you about {topic}. | what old hands forget
mistake | The shortcut with {topic} that turns into a callback. | the shortcut that comes back
question | Were you taught the why behind {topic}, or just told to do it? | were you taught why?
contrarian | "That's how we've always done it" is a bad answer on {topic}. | beyond "we always have"`;

export const HEALTH_PARTS = `
list | Here's what to ask your doctor about {topic}, so you don't have to ask the internet. | what to ask your doctor
myth | The loudest advice on {topic} comes from people who don't know your history. | they don't know your history
relatable | You searched "{label}" once, and now you have more questions than before. | more questions than before
warning | Be careful with anyone who explains {topic} and then links to a product. | beware the product link`;

export const SUPPLEMENT_PARTS = `
question | Do you need to think about {topic} at all, or is it just good marketing? | needed, or just marketing?
myth | Everyone repeats the same advice on {topic}. Who checked? | who checked that advice?
warning | Don't take advice on {topic} from anyone holding a discount code. | beware the discount code
contrarian | With {topic}, start with the label and not the hype. | start with the label
list | What to ask a pharmacist about {topic}, instead of the comment section. | ask a pharmacist`;

export const BEAUTY_PARTS = `
warning | The before-and-afters leave out a lot about {topic}. | what the photos omit
contrarian | Don't buy anything else until you understand {topic}. | understand before you buy
question | What would a pro tell you about {topic} if they had nothing to sell? | advice with nothing to sell
myth | Which advice on {topic} holds up without the ring light? | beyond the ring light
relatable | One video about {topic}, and now you're squinting in the mirror. | squinting in the mirror`;

export const KITCHEN_PARTS = `
curiosity_gap | Good cooks know one thing about {topic} that recipes never mention. | what recipes never mention
mistake | Get {topic} wrong and you'll taste it, even if you can't say why. | you'll taste the difference
question | Which rules about {topic} can you really taste? | which rules can you taste?
contrarian | You don't have to be precious about {topic}. Get this one thing right. | get one thing right
callout | If your results are different every time, let's talk {topic}. | different every time?`;

export const PLANT_PARTS = `
curiosity_gap | What experienced growers know about {topic} and forget to mention. | what growers forget to mention
contrarian | With {topic}, doing less is often the better move. | try doing less
mistake | Mistakes with {topic} are often made with the best intentions. | a well-meant mistake
myth | That viral hack for {topic}? Your plants may disagree. | your plants may disagree
question | Does the advice you've read on {topic} come from anyone with your conditions? | does that advice fit you?`;

export const HOME_PARTS = `
question | With {topic}, is it a Saturday job or a call-someone job? | DIY or call someone?
warning | Learn this about {topic} before you're standing in front of someone with a quote. | know before the quote
curiosity_gap | Nobody tells you about {topic} when they hand you the keys. | nobody told you this
mistake | A small mistake with {topic} can turn into a very large bill. | small mistake, large bill
how_to | What a good contractor would tell a friend about {topic}. | what contractors tell friends`;

export const CAR_PARTS = `
how_to | What a good mechanic would tell a friend about {topic}. | what mechanics tell friends
myth | Is what your dad told you about {topic} still true? | is Dad's advice still true?
warning | Learn this about {topic} before you hand anyone your keys and your card. | know before you pay
mistake | Guessing about {topic} gets expensive fast. | guessing gets expensive`;

export const MONEY_PARTS = `
curiosity_gap | The small print on {topic} is where the money is. | read the small print
question | Do you know what {topic} really [means|mean] for your money, or are you trusting someone? | what it means for you
warning | Before you take advice on {topic}, ask how that person gets paid. | how are they paid?
how_to | Give me one minute and {topic} will make sense in actual dollars. | in actual dollars
mistake | Misunderstanding {topic} is the kind of mistake that never sends you a warning. | a silent, costly mistake`;

export const VISIT_PARTS = `
curiosity_gap | What locals know about {topic} that visitors find out too late. | what locals know
mistake | The first-timer mistake with {topic} is so easy to avoid. | the first-timer mistake
question | What would a friend who lives there tell you about {topic}? | ask someone who lives there
warning | Don't plan your trip around one viral video about {topic}. | don't trust one video
callout | Going for the first time? Here's the honest version of {topic}. | the honest version`;

export const EXAM_PARTS = `
contrarian | More hours won't help with {topic} until you know where you're losing points. | find the lost points
curiosity_gap | People who do well treat {topic} differently, and you can copy it. | copy the high scorers
callout | If you're dreading {topic}, start with this. | dreading it? start here
mistake | The mistake with {topic} feels exactly like hard work. | it feels like hard work
how_to | How to handle {topic} with the time you really have left. | with the time you have`;

export const GEAR_PARTS = `
curiosity_gap | The reviews skip the one thing you need to know about {topic}. | what reviews skip
relatable | You had one question about {topic}, and now you're deep in a forum from years ago. | deep in old forums
contrarian | The forums make {topic} sound far too complicated. | simpler than forums say
how_to | What longtime owners know about {topic} that the manual skips. | what the manual skips
mistake | The mistake with {topic} that owners only make once. | a mistake made once`;

export const PARENT_PARTS = `
relatable | You had opinions about {topic} before you had a kid. That was cute. | before you had kids
reassurance | There's no prize for getting {topic} perfect. Here's what good enough looks like. | good enough is enough
curiosity_gap | What would a second-time parent do differently with {topic}? | what second-timers do
callout | If you're looking up {topic} one-handed, here's the quick answer. | the one-handed answer
question | Which worries about {topic} are worth your sleep, and which aren't? | which worries matter?`;

export const WEDDING_PARTS = `
question | Will a single guest notice what you spend on {topic}? | will guests even notice?
contrarian | You're allowed to ignore tradition on {topic}. | tradition is optional
curiosity_gap | Here's what to settle about {topic} long before the wedding day. | settle it early
relatable | You didn't know you had opinions about {topic} until you got engaged. | then you got engaged
mistake | The mistake with {topic} is deciding for your relatives. | decide for yourselves`;

export const SELLER_PARTS = `
curiosity_gap | Experienced sellers handle {topic} differently, and it shows in their profit. | what experienced sellers do
mistake | Ignore {topic} and you can sell plenty and keep very little. | sell plenty, keep little
challenge | Look at {topic} the way your buyer does. | see it as buyers do
myth | A lot of advice on {topic} comes from people who sell advice. | who's giving that advice?
callout | New seller? Get {topic} sorted before your first busy week. | sort this out early`;

export const AI_PARTS = `
question | Is the hype about {topic} real? Try it on your own work. | test it on your work
myth | The demos make {topic} look effortless. Here's what they cut. | what the demos cut
warning | With {topic}, the result that looks right is the one to check. | wrong can look right
how_to | Here's one real use for {topic} that you could try today. | one real use
contrarian | You don't need to keep up with everything about {topic}. You need this part. | you only need this`;

export const LANGUAGE_PARTS = `
callout | If the textbook lost you on {topic}, try it this way. | where textbooks lose you
curiosity_gap | Native speakers rarely think about {topic}, so they struggle to explain it. | what natives can't explain
mistake | The mistake with {topic} that gives you away as a learner. | the learner giveaway
contrarian | Stop studying {topic} from lists. Steal whole sentences. | steal whole sentences
question | Could you handle {topic} in a real conversation, or only in the app? | only in the app?`;

export const OUTDOOR_PARTS = `
curiosity_gap | The old hands learned this about {topic} the cold, wet way. | learned the wet way
mistake | A mistake with {topic} is a lot bigger once you're miles from the car. | miles from the car
question | What do you really need to know about {topic} before your first trip? | before your first trip
contrarian | You don't need to spend more on {topic}. You need to know this. | knowledge beats gear
how_to | Sort out {topic} at home, where it's warm and dry. | sort it out at home`;

export const TRAVELER_PARTS = `
curiosity_gap | One thing about {topic} is worth knowing before your next trip. | know before you go
mistake | The first-timer mistake with {topic} is so easy to avoid. | the first-timer mistake
warning | Learn this about {topic} before you're tired and far from home. | learn it before you go
question | Are you paying the tourist price when it comes to {topic}? | paying the tourist price?
myth | Which hacks for {topic} still work, and which are old rumors? | which hacks still work?`;
