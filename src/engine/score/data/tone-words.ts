import { wordList } from "../../check/word-list.ts";

/** Words that shout. One is a matter of taste; a pile of them is stuffing. */
export const HYPE_WORDS = wordList(`
  insane insanely crazy craziest crazily shocking shockingly unbelievable unbelievably incredible incredibly amazing
  amazingly epic ultimate viral secret secrets hack hacks massive huge explosive legendary unreal genius miracle magic
  magical revolutionary groundbreaking guaranteed proven instantly effortless effortlessly flawless foolproof
  unbeatable unstoppable exclusive urgent omg wow whoa wtf bonkers wildest sickest stunning breathtaking astonishing
  astounding phenomenal spectacular sensational outrageous outrageously ridiculously mindblowing blowing dropping
  bombshell exposed leaked powerful greatest awesome obsessed hurry boom supercharged jawdropping fabulous
  extraordinary unmissable irresistible`);

/** Words that get clicks in a sentence, and so get piled up without one. */
export const TRIGGER_WORDS = wordList(`
  stop never mistake mistakes truth free nobody trick tricks warning hidden best worst easy fast now ever breaking
  results alert banned absolutely totally literally`);

export const BUZZWORDS = wordList(`
  synergy synergies synergistic synergize synergizing leverage leverages leveraging leveraged operationalize
  operationalizing operationalized holistic holistically paradigm paradigms scalable omnichannel stakeholder stakeholders
  deliverables enablement touchpoints verticals ideate ideation ideating actionable incentivize incentivizing utilize
  utilizing utilization facilitate facilitates facilitating competencies methodologies methodology modalities
  optimization optimisation alignment realignment centric turnkey streamline streamlining ecosystem ecosystems learnings
  necessitates aforementioned pursuant heretofore efficiencies functional frictionless transformational multifaceted
  proactively granular robust bandwidth initiatives initiative strategic frameworks framework mitigate mitigating`);

/** What teasers are made of. A line with no other content word has no subject. */
export const TEASING_WORDS = wordList(`
  guy guy's guys man man's woman woman's girl boy kid people person stranger someone somebody something anything
  everything nothing everyone everybody nobody anyone thing things stuff one video clip photo photos picture pictures
  story reason answer response reaction truth secret secrets trick hack result results moment end ends ending part twist
  seconds minute time way next last first today life tears internet eyes mind see sees saw seen seeing watch watching
  watched look looks happen happens happened say says said saying tell tells telling told know knew knows think thought
  believe believed guess expect expected imagine show shows find finds found discovered make makes made get gets got go
  goes going gonna went come comes coming came need needs want wanted wait try tried change changed changes notice
  noticed hear heard listen learn learned realize realized understand talking keep miss missed ready supposed meant leave
  left forget forever finally actually literally honestly seriously exactly completely totally perfect amazing amaze
  incredible shocking shock shocked surprise surprised surprising crazy insane wild weird unbelievable priceless
  speechless whole real simple little big huge best possible wow omg`);
