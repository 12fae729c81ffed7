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
all your eggs in one basket`;
