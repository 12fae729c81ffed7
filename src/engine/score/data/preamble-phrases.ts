/** Ways to put off the point, in the notation of `phraseFinder`. */
export const PREAMBLE_PHRASES = `
^ hey|hi|hello|hiya|howdy|yo|greetings|sup|heya there? guys|everyone|everybody|all|y'all|folks|friends|fam|team|people|loves|lovelies|besties|gang|peeps|youtube|tiktok|instagram|linkedin|internet|beautiful|again|and|so|i'm|it's|my|there
^ hi|hello|hiya|howdy|greetings $
^ good? morning|afternoon|evening guys|everyone|everybody|all|folks|friends|team|y'all
^ good morning|afternoon|evening $
^ happy monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend
^ dear connections|network|friends|followers|all|colleagues
^ ladies and gentlemen
^ what's|whats up|good|happening|poppin guys|everyone|everybody|y'all|people|youtube|fam|folks|friends|gang
^ what's|what is? going? on|up guys|everyone|everybody|y'all|youtube|fam|folks
^ what's|whats up $
welcome back
welcome to my|our|another|the|this|today's * channel|page|show|podcast|video|episode|vlog|series|newsletter|corner|tutorial
back with|to|for another|the|my * video|one|episode|channel|vlog
back at it again
in this|today's short|quick|little? video|post|episode|thread|tutorial|article|reel|vlog|carousel|lesson i|i'm|i'll|we|we're|we'll|you'll|let's
^ in this|today's short|quick|little? video|post|episode|thread|tutorial|article|reel|vlog|carousel $
today's video|episode|topic|post|subject is|will
^ this video|post|thread|episode is|will going? to? be? all? about|cover
today i'm|we're|i|we am|are? going|gonna|want|wanted|thought|will|talking|looking|sharing|discussing|covering
today i'll|we'll
i'm|we're going|gonna to? be? talk|talking|discuss|discussing|cover|covering|share|sharing
i'd|i just? want|wanted|like|love to take|share|talk|discuss|hop|jump|come|pop|chat|touch a|some|about|on|in|my
^ just wanted|popping|hopping|jumping|checking|coming to|in|on
thought|figured i'd|i would? share|do|make|post|talk|hop|write|film
hop|hopping|jump|jumping|come|coming|pop|popping on here
^ let's talk|chat|discuss
^ let's get started|going
let me introduce myself
allow me to introduce
^ my name is
before we|i get|begin|start|dive|jump started|into|in|to|going
^ before we|i begin|start $
without further ado
don't|dont forget to like|subscribe|follow
like and subscribe
hit|smash that|the like|subscribe|bell|follow
thanks|thank you? so? much? for watching|tuning|joining|clicking|stopping
hope you're|you|everyone|everyone's|everybody|y'all * well|good|great|okay|lovely|wonderful
hope this * finds you
lot|many|some|few|bunch of you have? been? asked|asking|requested|requesting
you guys have been asking|requesting
by popular demand|request
is this thing? on|recording|working $
can you|everyone|everybody all? hear|see me|my okay|screen|alright
^ um|uh|umm|erm|uhh $
^ okay|ok|alright|right so|guys|everyone
^ so yeah|basically|anyway|um
apologies|sorry in advance
^ sorry|apologies for|about the|my * long|length|lighting|noise|mess|audio|delay|silence|voice|ramble
bear with me
it's been a while|minute since i|my
long time no see
not sure if|whether anyone|anybody will|cares|is
^ a|some|just? a? few|quick|random|some quick|random? thoughts|musings|reflections|notes on|about
^ a? quick note|update|word|disclaimer|post|video on|about|before|from
i'm|we're so? excited|thrilled|pleased|delighted|humbled|honored|honoured|proud to announce|share
if you're new here
here's|heres a|an|your|my|another|one|the * hook|opener|caption|headline|title|option|version|draft|suggestion $
here's|heres a|an|your|another * hook|opener|caption|headline for|about|on|you
here|below is|are * hook|hooks|openers|captions|headlines|titles|options|variations|versions|suggestions $
here|below is|are * hook|hooks|openers|captions|headlines for|about|on|you
here|below are * hook|opening ideas|lines|options
^ sure|certainly|absolutely|okay|ok|alright thing? here|here's|i|i'd|i'll|how
^ of course here|here's|i|i'd|i'll
^ certainly $
^ great question|topic|idea $
^ hook|option|variation|variant|version|caption|headline 1|2|3|4|5|6|7|8|9|10|one|two|three|four|five|a|b|c $
^ hook|caption|headline|opener idea? $
^ opening line $
i'd|i would? be happy|glad to help|write
as an ai language|model|assistant|i
i'm sorry but i can't|cannot
^ just? my two cents
^ long post alert|ahead
make sure you're|you following|subscribed|follow|subscribe
today's sponsor
this video is sponsored`;
