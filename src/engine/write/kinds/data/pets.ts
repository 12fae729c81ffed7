import type { Kind } from "../kind.ts";
import { PET_PARTS } from "./parts.ts";

const PET_LINES = `
curiosity_gap | Your {unit} shows you how it's doing every day. Here's what to watch. | what to watch for
mistake | The first week with {one} is when mistakes are easiest to make. | the first week counts
curiosity_gap | The cute videos leave out a lot about life with {one}. | beyond the cute videos
warning | Before you get {one}, picture your busiest week. Still a yes? | picture your busiest week first
list | Bringing home {one} is only the first cost. Here's the rest of the bill. | the rest of the bill
question | You want {one}. Would your schedule suit [it|them]? | does your schedule fit?
question | {pair}: which one fits the life you have on a weekday? | which fits your weekdays?`;

export const PETS: readonly Kind[] = [
  {
    field: "pets",
    verbs: "get, adopt, own, raise, keep, choose, care for",
    countable: `parrot, bearded dragon, gecko, ferret, horse, retriever, chihuahua, pug, rottweiler, doberman, spaniel,
      schnauzer, malinois, shiba inu, great dane, whippet, mastiff, Maine Coon, ragdoll, budgie, cockatiel, parakeet,
      tortoise, turtle, ball python, hedgehog, pony, donkey, alpaca, labrador, poodle, goldendoodle, bulldog, husky,
      greyhound, dachshund, corgi, beagle, collie, shepherd, pit bull, terrier, German shepherd, golden retriever,
      Frenchie, cavapoo, cockapoo, labradoodle, shih tzu, yorkie, pomeranian, maltese, samoyed, dalmatian, vizsla,
      weimaraner, heeler, cane corso, akita, basset, boxer dog, lurcher, Bengal cat, siamese, sphynx, tabby, conure,
      macaw, cockatoo, lovebird, canary, gerbil, pet rat, pet mouse, sugar glider, corn snake, pet snake, pet python,
      chameleon, iguana, skink, tarantula, jumping spider, hermit crab, axolotl, koi, guppy, service dog,
      Bernese mountain dog, Newfoundland dog, Saint Bernard, Aussiedoodle, bernedoodle, Maltipoo, havanese, bichon,
      papillon, sheepdog, sheltie, malamute, chow chow, shar pei, Staffy, pitbull, pittie, mutt, Persian cat,
      British shorthair, Scottish fold, calico, African grey, quaker parrot, finch, cichlid, angelfish, clownfish,
      pleco, tetra, cherry shrimp, dart frog, tree frog, hognose, king snake, tegu, mini horse, mini cow, thoroughbred,
      quarter horse, Australian shepherd, basset hound, boa constrictor, reptile`,
    parts: PET_PARTS,
    patterns: PET_LINES,
  },
  {
    field: "pets",
    verbs: "get, raise, adopt, survive",
    countable: "puppy",
    family: PET_LINES,
    parts: PET_PARTS,
    patterns: `
relatable | You wanted {one}. You got a tiny shark with a tiny bladder. | a tiny shark moved in
curiosity_gap | When your {unit} turns into a monster, it's usually time for a nap. | the monster needs a nap
reassurance | Regretting your {unit} a little doesn't make you a bad owner. | puppy blues are real
mistake | Whatever's cute in your {unit} now will be a lot less cute full-size. | less cute at full size`,
  },
  {
    field: "pets",
    unchosen: true,
    verbs: "understand, stop, read",
    uncountable: `cat behavior, cat body language, cat zoomies, zoomies, purring, meowing, cat scratching,
      cat aggression, dog body language, dog behavior, tail wagging, scratching, ~behavior, ~behaviour`,
    patterns: `
challenge | Watch your pet for one quiet minute before you read anything else on {topic}. | watch for one minute
question | What's your pet really telling you? Here's how to read {topic}. | what are they telling you?
how_to | How to make sense of {topic} from your pet's side of the room. | see it their way
curiosity_gap | {topic} can make a lot more sense once you see it your pet's way. | see it their way
myth | A lot of what owners believe about {topic} is wishful thinking. | what owners get wrong`,
  },
  {
    field: "pets",
    unchosen: true,
    verbs: "stop, fix, handle, teach",
    actions: `train a, train your, train an, crate train, house train, leash train, stop your dog, stop a dog,
      stop your puppy, stop a puppy, stop your cat, stop a cat, teach your dog, teach a dog, teach your puppy,
      get your dog, get your cat, walk a dog, walk your dog, housebreak, litter train, potty train a puppy,
      potty train your puppy, potty train a dog, teach a puppy, teach a cat, get a dog to, get a cat to, get a cat into,
      get a dog into, get a cat off, get a dog off, get a cat used, get a dog used, socialize a puppy, socialize a dog,
      socialize your puppy, socialize your dog, socialize a kitten`,
    uncountable: `dog training, puppy training, crate training, leash training, leash pulling, barking, puppy biting,
      reactivity, reactive dogs, litter training, resource guarding, clicker training, recall training,
      obedience training, loose leash walking, puppy socialization, dog socialization, house training, housebreaking,
      counter surfing, leash reactivity, dog aggression, muzzle training, dog agility, scent work, trick training,
      horse training, place training, dog anxiety, puppy potty training, harness training, ~training, ~socialization,
      ~obedience, ~aggression, ~recall, ~manners, dog recall, puppy chewing, dog separation anxiety, cat biting`,
    patterns: `
mistake | Trying to {do}? You might be rewarding the wrong thing without noticing. | what are you rewarding?
how_to | How to {do} without raising your voice. | no yelling required
contrarian | Want to {do}? Show them what you want instead of saying no. | show them what to do
curiosity_gap | Trying to {do}? Timing matters more than the treat. | timing beats treats
contrarian | If {topic} [is|are] driving you crazy, your pet is probably confused rather than stubborn. | stubborn, or just confused?
question | With {topic}, what are you rewarding without meaning to? | what are you accidentally rewarding?
curiosity_gap | With {topic}, a lot of the learning is yours to do. | you're learning too
callout | If you've tried everything to {do}, try one thing for longer. | stick with one method longer
callout | If {topic} [has|have] you close to tears, make the next step easier for both of you. | make the next step easier
reassurance | A bad day with {topic} doesn't mean you're back at the start. | bad days don't erase progress`,
  },
  {
    field: "pets",
    side: "customer",
    verbs: "do, start",
    actions: `groom your dog, groom a dog, brush your dog, brush your cat, bathe a dog, bathe your dog, bathe a cat,
      trim your dog, trim dog, trim cat, trim your cat, clip dog, give a cat, give your cat, give your dog, give a dog`,
    uncountable: `dog grooming, cat grooming, pet grooming, puppy grooming, nail trims, dog nail trimming, deshedding,
      dog dental care, pet dental care, vet visits, dog baths, hoof care, horse grooming, ~grooming, ~bathing`,
    patterns: `
callout | If your pet vanishes at the first sign of {topic}, take smaller steps. | start much smaller
question | Dreading having to {do}? Your pet may be too. Start smaller. | start smaller
mistake | Holding tighter is how {topic} [becomes|become] a wrestling match. | don't hold tighter
contrarian | The best practice for {topic} happens on days when nothing needs doing. | practice on easy days
how_to | How to get through {topic} and still be forgiven by dinner. | forgiven by dinner
question | Would you notice your pet saying "stop" during {topic}? | can you spot "stop"?
how_to | How to {do} without a wrestling match. | no wrestling match
mistake | When you {do}, holding tighter makes next time worse. | don't hold tighter
contrarian | You don't have to {do} all in one go. | not all at once`,
  },
  {
    field: "pets",
    unchosen: true,
    side: "customer",
    verbs: "treat, prevent, spot, manage",
    countable: "rabbit diet, dog diet, cat diet, raw diet",
    uncountable: `heartworm, kennel cough, parvo, hip dysplasia, hairballs, hot spots, ear mites, dog allergies,
      cat allergies, dog arthritis, pet obesity, spaying, neutering, dog vaccines, puppy vaccines, microchipping,
      senior dog care, laminitis, horse colic, dog shedding, flea prevention, tick prevention, ~health, ~vaccines,
      ~allergies, ~nutrition, ~arthritis, ~diabetes, dog DNA tests, dog nutrition, cat nutrition, cat dental care,
      cat dental health, dog dental health, puppy teething`,
    patterns: `
list | Ask your vet these questions about {many} before you ask the internet. | questions for your vet
curiosity_gap | Here's what every owner should know about {many}. | what owners should know
warning | Don't take advice on {many} from the comment section. | skip the comment section
question | With {many}, when is it time to call the vet? | when to call the vet
reassurance | Not knowing about {many} doesn't make you a bad owner. Start here. | you're not a bad owner`,
  },
  {
    field: "pets",
    verbs: "choose, buy, pick",
    countable: `litter box, leash, dog crate, dog bed, cat tree, dog toy, dog treat, dog collar, e-collar, muzzle,
      scratching post, cat carrier, slow feeder, puzzle feeder, lick mat, pet fountain, automatic feeder, dog chew,
      bully stick, catio, dog ramp, GPS collar, bridle, ~toy, ~bed, ~collar, ~treat, ~bowl, ~feeder, ~carrier, ~crate,
      ~chew, dental chew, hay net, dog whistle, long line, martingale collar, prong collar, head halter, dog coat,
      dog stroller, cat backpack, cat wheel, hamster wheel, heat lamp, aquarium filter, aquarium heater, grazing muzzle,
      fly mask, horse blanket, saddle pad, snuffle mat, Kong, pee pad, dog door, pet gate, dog seatbelt, dog harness,
      cat harness, no-pull harness`,
    uncountable: `dog food, cat food, pet food, kibble, cat litter, wet food, flea treatment, catnip, puppy food,
      raw dog food, grain-free food, dog supplements, horse feed, ~food, ~supplements, ~bedding, rabbit food, fish food,
      dog boots, freeze-dried treats, fresh dog food, rawhide, pine litter, clumping litter, timothy hay, UVB lighting,
      aquarium substrate, ~shampoo, ~toothpaste, dog treats`,
    patterns: `
question | Did you pick your {unit} for your pet, or for the packaging? | for your pet, or you?
warning | The marketing for {x} is aimed at you. Your pet can't read. | the marketing targets you
comparison | Cheap {bare} vs premium: what does your pet get out of the difference? | budget vs premium
how_to | How to tell if your {unit} really [suits|suit] your pet. | right for your pet?
reassurance | You don't have to buy the priciest {unit} to be a good owner. | good owners needn't overspend`,
  },
  {
    field: "pets",
    verbs: "set up, start, cycle, keep, maintain, build",
    countable: "aquarium, fish tank, reef tank, planted tank, shrimp tank, betta tank, saltwater tank, nano tank",
    parts: PET_PARTS,
    patterns: `
mistake | The biggest mistake with a new {unit} is adding the fish the same day. | don't add fish yet
myth | A smaller {unit} isn't an easier one. | smaller isn't easier
warning | Clear water doesn't mean your {unit} is healthy. Test it. | clear doesn't mean safe
contrarian | Cleaning your {unit} too well can be what crashes it. | don't clean too well
bold_claim | With {topic}, you're really keeping water. The fish come second. | you're keeping the water
relatable | You started with one {unit}. Now you're measuring the other wall. | never just one`,
  },
  {
    field: "pets",
    verbs: "set up, build, choose",
    countable: `gecko enclosure, reptile enclosure, snake enclosure, vivarium, hamster cage, rabbit hutch, bird cage,
      guinea pig cage, tortoise enclosure, bearded dragon enclosure, bioactive enclosure, ~enclosure, ~cage, ~hutch,
      ~habitat, ~terrarium, chicken coop, chicken run`,
    patterns: `
warning | Store-bought {bare} can be smaller than the animal needs. | probably too small
question | Is your {unit} set up for the animal, or for how it looks? | for them, or for looks?
mistake | Get the {unit} right before the animal comes home. | set up first, adopt second
curiosity_gap | Animals show you what they think of {one}. Here's how to read it. | read their behavior
how_to | How to get {one} right without having to start over. | get it right first time`,
  },
  {
    field: "pets",
    actions: `foster dogs, foster cats, foster kittens, foster puppies, foster a dog, foster a cat, foster animals,
      foster senior, foster rescue, foster a kitten, foster a puppy, foster rabbits, foster pets`,
    patterns: `
reassurance | You don't have to be an expert to {do}. A spare room and patience go far. | no expertise needed
question | "I could never give them back." Is that what's stopping you from {doing}? | could you give them back?
warning | Before you {do}, ask who covers the vet bills. | who covers the vet?
callout | If you've thought about {doing} and talked yourself out of it, hear the full picture. | hear the full picture
curiosity_gap | The goodbye is the hard part of {doing}. Here's why people do it anyway. | why people do it anyway`,
  },
  {
    field: "pets",
    side: "customer",
    verbs: "choose, find, pick",
    countable: "dog daycare, doggy daycare, boarding kennel, cattery, dog kennel",
    uncountable: "dog boarding, horse boarding, cat boarding, pet boarding",
    patterns: `
list | Ask these questions about {x} before you leave your animal there. | ask before you leave them
curiosity_gap | The best clue about {x} is how your animal acts on the second visit. | watch the second visit
warning | If they won't show you everything, keep looking for {x}. | insist on the full tour
question | [Is|Are] {x} right for your animal, or just convenient for you? | right for them, or you?
mistake | Picking {x} from the website photos is a gamble. Go and smell the place. | go and see it`,
  },
  {
    field: "pets",
    actions: `introduce a new cat, introduce a new dog, introduce a puppy, introduce a kitten, introduce a cat,
      introduce cats, introduce dogs, introduce two, introduce a dog, introduce`,
    patterns: `
mistake | When you {do}, going too fast is the mistake that takes months to undo. | go slower than you think
myth | "They'll work it out" is the worst way to {do}. | they won't work it out
how_to | How to {do} without anyone ending up under the bed. | nobody under the bed
reassurance | If you {do} and there's grumbling, slow down before you give up. | slow down first
curiosity_gap | When you {do}, let them meet by smell first. | scent comes first`,
  },
  {
    field: "pets",
    verbs: "get, adopt, care for",
    countable: "cat, kitten",
    family: PET_LINES,
    parts: PET_PARTS,
    patterns: `
curiosity_gap | Your {unit} may not be ignoring you. Learn the signals. | learn the signals
relatable | You can buy {one} the expensive bed. It will choose the box. | it chose the box
warning | Your {unit} can be good at hiding illness. Know the signs. | they hide being sick`,
  },
  {
    field: "pets",
    verbs: "get, adopt, care for",
    countable: "rescue dog, dog",
    family: PET_LINES,
    parts: PET_PARTS,
    patterns: `
myth | A wagging tail doesn't always mean your {unit} is happy. | wagging isn't always happy
contrarian | Let your {unit} sniff. It's their walk. | let them sniff`,
  },
  {
    field: "pets",
    verbs: "get, adopt, care for",
    countable: "rabbit, bunny, guinea pig, hamster, chinchilla, goldfish, betta",
    family: PET_LINES,
    parts: PET_PARTS,
    patterns: `
warning | The starter setup sold for {one} is often too small. | the starter home's too small
myth | {one} isn't a starter pet, whatever the store told you. | not a starter pet`,
  },
];
