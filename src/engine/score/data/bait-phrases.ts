/** Teasers that promise a reaction in place of a subject, in the notation of `phraseFinder`. */
export const BAIT_PHRASES = `
you won't|wont|wouldn't believe
you'll|you'd|you will? never|not guess|believe
what * happened|happens|did|does|said|found|came|comes next
will|might|may|gonna|to just|absolutely|totally|probably|literally? shock|amaze|astound|stun|surprise you
blow|blows|blew your|my mind
will|gonna|to * leave you speechless|stunned|breathless
left|leave|leaves me|everyone|us speechless
jaw will|on drop|the
will|to restore your faith
will melt your heart
will|could|might change your life
this changes|changed everything
one weird|simple trick
doctors|dentists|experts|banks|trainers|dermatologists hate him|her|this
don't|doesn't really? want you to know|see|find
not what you think|expect $
^ wait for it
^ just? wait till|until|til you see|hear
watch|stay|wait till|until|til|to|for the very? end $
you need|have|got to see|hear this $
see it? to believe
nobody|one is? talking|talks about this $
^ stop scrolling $
^ don't scroll $
break|breaking|broke the internet
before it's|it gets? taken|deleted|banned|removed
never look at * the same way|again
you'll thank me later
the shocking truth
jaw hit the floor
feels|feel illegal to know
couldn't|can't believe his|her|their|my eyes
has|got everyone|everybody talking
reaction|response|answer is|was priceless
^ keep watching $
will scroll past this`;
