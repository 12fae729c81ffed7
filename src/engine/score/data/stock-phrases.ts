/** Worn phrases of marketing and self-help, in the notation of `phraseFinder`. */
export const STOCK_PHRASES = `
game changer|changers|changing
gamechanger
changing|changes the game
up|elevate|level your * game
to the|a whole? next|new|another level|heights
to new heights
^ level up your
let that sink in
^ read that|it again|twice $
say it louder
^ enough said|period
^ full stop $
that's the post|tweet $
in today's * world|age|landscape|economy|market|society|climate|era|environment
in this day and age
in the|this|our digital|modern age|era|world
in a|an * world where|of|full|that
fast paced world|environment
ever changing|evolving
more important|crucial|relevant|essential|critical than ever
now more than ever
matters more than ever
at the end of the day $
when all is said and done
since the dawn|beginning of time
gone are the days
it's no secret that
^ let's face it
we've all been there
unlock|unleash|unlocking|unleashing|harness|harnessing|discover|embrace|tap into? the|your * power|potential|secrets|secret|magic|inner|creativity|beauty|joy|art|wonders|possibilities
your full|true potential
best version of yourself|you|myself
live|living your|my best life
dive|diving|delve|delving deep|right? into the * world|realm|art|topic|details|secrets
let's dive|delve|unpack
deep dive into
the wonderful|fascinating|exciting|magical world|realm of
embark on a|an|your|this
journey of self|discovery
rich tapestry
a testament to
navigate|navigating the * complexities|landscape|world|challenges
master|mastering the art of
say|wave goodbye to
say hello to
kiss * goodbye
of your dreams
dreams into|a reality
passion into profit|a
work smarter
smarter not harder
the ultimate guide
this ultimate guide
everything you need to know
got you covered
we've got your back
look no further
one stop shop
^ buckle up
future self will thank
supercharge|turbocharge|skyrocket|revolutionize|revolutionise|elevate|ignite your|the
transform|transforming your life|mindset|business|body|career|space|routine|mornings|health|relationship
crack the code
secret sauce|weapon
holy grail
hidden gem|gems
magic|silver bullet
no brainer
one size fits all
move|moves|moving the needle
think|thinking outside the|of box|the
ahead of the curve
stand out from the crowd
the extra mile
hit the ground running
tip of the iceberg
low hanging fruit
the name of the game
best thing since
gift that keeps on
worth its|their|his|her weight in gold
breathe new life
like a pro|boss $
like never before
like no other
once and for all
has|have never been easier|simpler
possibilities are endless
endless possibilities
sky's|sky is? the limit
something for everyone
whether you're a * or a|an|just
isn't|not|aren't just|only a|an|about * it's|they're|but a|an|about
isn't|not|aren't just|only a|an|about * it|they is|are a|an|about
more than just a|an
it's|is a lifestyle|mindset $
a way of life $
a journey|marathon not a
not the|a destination|sprint $
is|are key|king|everything $
key to success|happiness
is the new oil|black|smoking|currency|normal|gold
the future is now|here
the future of * is here|now
is|are here to stay
trust|embrace|enjoy the process|journey|grind
hard work pays off
practice makes perfect
no pain no gain
knowledge is power
time is money
health is wealth
less is more
progress over|not perfection
quality over quantity
makes the dream work
is your net worth
rome wasn't built
pour from an empty cup
of|outside your comfort zone
believe|invest in yourself
anything is possible
never give up $
dream big
rise and grind
go big or go home
new year new you|me
good vibes only
you've|you got this $
crush|smash your goals
make your money work
take control|charge of your life|finances|future|health|destiny|career
find your why
success leaves clues
doesn't happen overnight
small steps|changes * big results|impact|difference|wins
the early bird
seize the day
age is just a number
last a lifetime
is your superpower
here's the kicker
where * meets style|function|innovation|luxury|comfort|tradition|technology
you didn't know you needed
you never knew you needed
you'll ever need $
the rest is history
every cloud has
a picture is worth
actions speak louder
easier said than done
money doesn't grow on trees
you are what you eat
all your eggs in one basket
isn't|not|be rocket science
when life gives you
keep calm and
reach|shoot|aim for the stars|moon
world is your oyster
a little goes a long way
proof is in the pudding
best foot forward
bet on yourself
what doesn't kill you
winners never quit
stay hungry stay
never work a day in your life
the only limit is
treat yourself $
you deserve it $
comes from within
in our dna
every step of the way
one step|day|habit at a time $
a brighter|better future|tomorrow $
raise|raising the bar
push|pushing the? boundaries|envelope
the only constant
hustle and bustle
breath of fresh air
in an|the|this era|age|realm of
in the * world of
with the rise of
unprecedented times|heights
goes without saying
world as we know it
welcome to the future
your new best friend
your * will thank you
bang for your buck
your wildest dreams
chase|follow your dreams|passion
life to the fullest
a life you love
life you've always wanted|dreamed
you were born|meant to be
your * journey today|starts|begins
kickstart|jumpstart|fuel|empower|unleash|reimagine|redefine|uplevel your|yourself
set yourself up for success
make every * count $
mind body and? soul|spirit
uncover|discover the secret|secrets|magic|difference
from zero to hero
in no time $
crowd pleaser
sure to impress|delight|please
to die for $
what the doctor ordered
the world|internet by storm
all the rage
alive and well
speaks for itself
a two way street
thief of joy
^ write that down $
^ think about that|it $
^ sit with that $
^ mic drop
never too late to chase|follow|dream
what are you waiting for
labor|labour of love
journey of a thousand
fortune favors|favours
ounce of prevention
book by its cover
spice of life
the best medicine $
patience is a virtue
where there's a will
self care isn't selfish
future proof your
competitive edge
tried and true
with flying colors|colours
the magic happen|happens
best year yet
starts here|today|now $
right around the corner
^ the wait is over
perfect blend|balance of
feast for the senses|eyes
match made in heaven
recipe for success|disaster
unsung hero|heroes
the lifeblood|backbone|cornerstone|heartbeat of
reigns supreme
piece of the puzzle
eighth wonder
a double edged sword
a blessing in disguise
the elephant in the room
light at the end of
the ball is in your
back to the drawing board
better late than never
better safe than sorry
the grass is always? greener
two birds with one stone
a penny saved
the devil is in the details
take it|this from me $
the sooner the better
fake it till|until|til you
hustle harder|culture
mindset shift
paradigm shift
cutting edge
state of the art
world class
life changing
next level $
must have $
a total|real|absolute lifesaver
the real deal $
win win
changed the game
power of positive|compounding|consistency|storytelling|habit|habits|mindset
the grind never
stop dreaming
your why $
show up for yourself
main character energy
you are enough $
you're not alone $
tantalize|tantalise your
^ spice up your
stay tuned
this|here's|consider is|this? your daily|friendly|gentle? sign|reminder
^ friendly|gentle reminder
run don't walk
rent free $
in a chokehold
tell me * without telling me
^ it's giving
understood the assignment
hits|hit different
in my * era
i'm so? here for it
left no crumbs
no cap $
if you know you know
thank me later
^ but make it
^ but first coffee
more iconic duo
sorry not sorry
protect your peace
attracts your tribe
louder for the people
^ agree|thoughts $
^ who's with me
repost|share|like if you agree
^ spoiler alert $
^ and that's okay|ok $
eats strategy for
no longer optional
get|be left behind $
not|isn't|aren't about * it's|they're about
not all heroes
are created equal
half the battle
life is too short
life's too short
packs|pack a serious|real|powerful? punch
small but mighty
hug in a bowl|mug|cup
slice of heaven|paradise
symphony of flavor|flavors|flavour|flavours
best kept secret
speaks volumes
nuts and bolts of
ins and outs of
adventure|journey awaits
glow|radiate from the? inside|within
what if i told you
imagine a world
come to the right place
watch this space
in for a treat`;
