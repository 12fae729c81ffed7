import type { Kind } from "../kind.ts";
import { STORY_PARTS } from "./parts.ts";

export const SCIENCE_AND_CULTURE: readonly Kind[] = [
  {
    unchosen: true,
    physical: true,
    countable: `black hole, volcano, earthquake, tornado, hurricane, eclipse, dinosaur, galaxy, asteroid, dream,
      glacier, coral reef, supernova, neutron star, exoplanet, comet, wormhole, solar flare, nebula, tsunami, geyser,
      sinkhole, rainbow, atom, stem cell, neuron, superconductor, mass extinction, ice age, woolly mammoth, Neanderthal,
      T. rex, megalodon, lucid dream, supervolcano, pulsar, quasar, magnetar, white dwarf, red giant, meteorite,
      rogue wave, ocean trench, hydrothermal vent, thunderstorm, supercell, iceberg, enzyme, chromosome, prion,
      bacteriophage, quark, neutrino, photon, particle accelerator, trilobite, pterosaur, velociraptor,
      saber-toothed tiger, dodo`,
    uncountable: `gravity, evolution, quantum physics, quantum computing, quantum mechanics, relativity, dark matter,
      lightning, tides, the northern lights, the moon, the universe, the Milky Way, the ocean, the deep sea, space,
      memory, the brain, nuclear fusion, fungi, DNA, CRISPR, Mars, Jupiter, Saturn, plate tectonics, dark energy,
      the Big Bang, antimatter, entropy, time dilation, string theory, quantum entanglement, the speed of light,
      the multiverse, the solar system, the sun, nuclear fission, natural selection, epigenetics, gene editing,
      neuroplasticity, bioluminescence, mycelium, bacteria, antibiotic resistance, ocean currents, El Nino,
      the jet stream, auroras, infinity, deja vu, sleep paralysis, synesthesia, time travel, space travel,
      space exploration, alien life, the Mariana Trench, cloning, nanotechnology, the Fermi paradox, lucid dreaming,
      hibernation, bird migration, coral bleaching, animal intelligence, photosynthesis, continental drift,
      the water cycle, the carbon cycle, cloud formation, permafrost, magnetism, superconductivity, aerodynamics,
      buoyancy, chaos theory, fractals, the golden ratio, the Fibonacci sequence, optical illusions, human evolution,
      animal migration, metamorphosis, symbiosis, carbon dating, rocket science, orbital mechanics, space junk,
      constellations, meteor showers, the night sky, the Higgs boson, gravitational waves, the double slit experiment,
      Schrodinger's cat, absolute zero, radioactivity, the ozone layer, the Gulf Stream, the Coriolis effect,
      the Doppler effect, the Cambrian explosion, Pangaea, the Ring of Fire, moon phases, Saturn's rings,
      the Kuiper belt, terraforming, mitochondria, RNA, telomeres, viruses, the human genome, echolocation, mimicry,
      parthenogenesis, tree communication, circadian clocks, false memories, color vision, sound waves,
      static electricity, surface tension, nuclear reactors, outer space, human memory`,
    names: "Pluto, Neptune, the James Webb telescope, the ISS",
    parts: STORY_PARTS,
    patterns: `
myth | The picture of {many} in your head may be wrong, and the real one is better. | is your picture wrong?
comparison | Forget the textbook version of {many}. Here's the interesting one. | beyond the textbook
callout | If {many} never made sense to you, give me one minute and no jargon. | one minute, no jargon
curiosity_gap | The closer you look at {many}, the stranger [it gets|they get]. | stranger the closer you look
question | What do we really know about {many}, and how could anyone know? | how do we know?
challenge | A kid asks you about {many}, then asks "but why?" How long do you last? | could you answer a kid?`,
  },
  {
    unchosen: true,
    physical: true,
    countable: `tide pool, heron, hawk, eagle, falcon, woodpecker, raven, pelican, seal, sea turtle, orca, manatee,
      bison, moose, deer, opossum, skunk, capybara, sloth, lizard, salamander, beetle, dragonfly, cicada, caterpillar,
      earthworm, snail, bumblebee, redwood, mangrove, desert, cave, swamp, rainforest, meteor shower, bat, bird,
      hummingbird, butterfly, firefly, frog, beaver, otter, raccoon, squirrel, coyote, fox, bear, snake, jellyfish,
      pollinator, wetland, wildflower, fossil, pigeon, elephant, dolphin, penguin, octopus, shark, whale, crow,
      tardigrade, wolf, owl, spider, lion, tiger, cheetah, gorilla, chimpanzee, orangutan, giraffe, hippo, rhino, panda,
      koala, kangaroo, platypus, wombat, hyena, crocodile, alligator, cuttlefish, seahorse, stingray, mantis shrimp,
      praying mantis, monarch butterfly, ladybug, vulture, albatross, puffin, flamingo, magpie, blue jay, chickadee,
      badger, bobcat, mountain lion, elk, narwhal, walrus, pangolin, armadillo, toad, sequoia, peat bog, prairie,
      slime mold, blue whale, humpback, sperm whale, giant squid, anglerfish, eel, manta ray, starfish, sea otter,
      sea lion, lemur, meerkat, zebra, leopard, lynx, wolverine, camel, llama, tapir, anteater, porcupine, chipmunk,
      groundhog, prairie dog, komodo dragon, rattlesnake, newt, osprey, kingfisher, starling, sparrow, bluebird, swan,
      peacock, ostrich, emu, toucan, condor, loon, sandhill crane, scorpion, centipede, grasshopper, leafcutter ant,
      luna moth, baobab, kelp forest, salt marsh, estuary, tundra, savanna, waterfall, king cobra`,
    uncountable: `moss, lichen, wildlife, insects, plankton, kelp, old-growth forests, weather, native bees, wild bees,
      bees, solitary bees, mason bees, backyard birds, reindeer, caribou, snow, fog, hail, clouds, thunder, sea ice,
      pollen, carpenter bees, frost`,
    patterns: `
curiosity_gap | There's a lot more to {many} than first meets the eye. | more than meets the eye
question | What's the one thing you know about {many}? It may not even be true. | is that even true?
challenge | Think of the best fact you know about {many}. Now let's beat it. | let's top your best fact
callout | If you think {many} [is|are] boring, give me one minute. | give it one minute`,
  },
  {
    unchosen: true,
    physical: true,
    countable: "dynasty, castle, pirate, pyramid, gladiator, pharaoh, shipwreck, ancient civilization, lost city",
    uncountable: `history, mythology, samurai, archaeology, feudalism, medieval life, medieval castles, Roman roads,
      Roman concrete, hieroglyphs, cave paintings, alchemy, folklore, the printing press, the space race, the gold rush,
      the Bronze Age, Bronze Age collapse, the Stone Age, the Dark Ages, the Crusades, the Black Death, the Wild West,
      the Victorian era, the Enlightenment, the Reformation, the moon landing, the Dust Bowl, the Berlin Wall,
      the Manhattan Project, the Civil War, World War II, World War 2, WWII, WW2, WW1, D-Day, the Salem witch trials,
      the suffragettes, espionage, the Dancing Plague, tulip mania, the spice trade, the fur trade, aqueducts,
      catapults, trebuchets, longships, Viking ships, medieval knights, medieval armor, medieval food,
      medieval medicine, Egyptian mummies, mummification, Greek gods, Norse gods, Greek myths, fairy tales, ninjas,
      cowboys, witch trials, code breaking, the transcontinental railroad, steam engines, the Bayeux Tapestry, runes,
      cuneiform, the Antikythera mechanism, the Voynich manuscript, ancient history, world history, art history,
      medieval history, military history, Roman history, American history, local history, food history, fashion history,
      Black history`,
    names: `the Roman Empire, Ancient Rome, Ancient Egypt, Ancient Greece, the Middle Ages, the Renaissance,
      the Cold War, the Titanic, Vikings, the Aztecs, Pompeii, Napoleon, Cleopatra, the Silk Road,
      the Industrial Revolution, the French Revolution, Prohibition, the Great Depression, the Romans, the Mongols,
      the Maya, the Incas, the Spartans, Sparta, the Tudors, the Ottomans, Byzantium, Mesopotamia, Carthage, Stonehenge,
      Chernobyl, Julius Caesar, Alexander the Great, Genghis Khan, Henry VIII, Anne Boleyn, Marie Antoinette,
      Joan of Arc, Leonardo da Vinci, Nikola Tesla, Tutankhamun, Mansa Musa, Watergate, the Ottoman Empire,
      the British Empire, the Mongol Empire, the Byzantine Empire, the Persian Empire, the American Revolution,
      the Russian Revolution, the Ming Dynasty, Ancient China, the Roman Republic, the Gilded Age, the Jazz Age,
      the Harlem Renaissance, the Marshall Plan, the Cuban Missile Crisis, the Magna Carta, the Rosetta Stone,
      the Oregon Trail, the Hanseatic League, the Library of Alexandria, the Terracotta Army, Easter Island,
      the Hindenburg, Apollo 11, Apollo 13, the Enigma machine, Mary Shelley, Ada Lovelace, Alan Turing, Marie Curie,
      Einstein, Isaac Newton, Galileo, Charles Darwin, Abraham Lincoln, George Washington, Benjamin Franklin,
      Alexander Hamilton, Teddy Roosevelt, Winston Churchill, Queen Victoria, Catherine the Great, Rasputin,
      Marcus Aurelius, Hannibal, Spartacus, Nero, Socrates, Marco Polo, Magellan, Shackleton, Amelia Earhart,
      the Wright brothers, Houdini, Blackbeard, Harriet Tubman, the Medici, the Borgias, the Habsburgs, the Romanovs,
      the Celts, the Phoenicians, the Sumerians, Babylon, Atlantis, Constantinople, the Colosseum, Hadrian's Wall,
      the Great Wall, Gettysburg, the Alamo, Waterloo, Dunkirk, Pearl Harbor, Woodstock, Ellis Island, Alcatraz,
      the Pony Express, the Louisiana Purchase, the Boston Tea Party, the Edo period, the Meiji Restoration,
      the Regency era, the Roaring Twenties, the Knights Templar, Grace Hopper, Florence Nightingale, Rosa Parks,
      Nelson Mandela, Thomas Edison, Rosalind Franklin`,
    parts: STORY_PARTS,
    patterns: `
curiosity_gap | There's more to the story of {topic} than school had time for. | what school left out
warning | The story you know about {topic} depends on who got to tell it. | who got to tell it?
question | Who got left out of the story of {topic}? | who got left out?
myth | How much of what you know about {topic} came from movies and TV? | history or Hollywood?
callout | If you think {topic} can't surprise you, try this version. | this version surprises`,
  },
  {
    unchosen: true,
    verbs: "research, trace, start",
    countable: "family tree",
    uncountable: "genealogy, family history, ancestry, ancestry tests, ancestry DNA",
    patterns: `
warning | The best source for your {unit} is your oldest relative. Call them this week. | call your oldest relative
myth | That story your family always tells? {topic} may have other ideas. | is the family story true?
mistake | Copying a stranger's tree is the fastest way to get {topic} wrong. | don't copy strangers' trees
question | Can you name all your great-grandparents? That's where {topic} [starts|start]. | name your great-grandparents
how_to | How to get started with {topic} using what's already in a shoebox. | start with the shoebox`,
  },
  {
    unchosen: true,
    countable: "the effect, the fallacy, the paradox, the illusion, the dilemma",
    uncountable: `the Mandela effect, Dunning-Kruger, the Dunning-Kruger effect, cognitive dissonance, loss aversion,
      groupthink, the hedonic treadmill, learned helplessness, the trolley problem, the prisoner's dilemma,
      the Pareto principle, the Peter principle, Goodhart's law, Moore's law, Hanlon's razor, network effects,
      the uncanny valley, sunk costs, mental models, first principles, flow state, planned obsolescence, dark patterns,
      the halo effect, the sunk cost fallacy, the bystander effect, the spotlight effect, the butterfly effect,
      the placebo effect, the IKEA effect, the Streisand effect, the Zeigarnik effect, the planning fallacy,
      the gambler's fallacy, the Monty Hall problem, the Overton window, the paradox of choice, confirmation bias,
      survivorship bias, recency bias, unconscious bias, anchoring bias, hindsight bias, cognitive biases,
      negativity bias`,
    names: "Parkinson's law, Murphy's law, Occam's razor",
    patterns: `
bold_claim | Once you understand {x}, you may start noticing [it|them] in new places. | you'll start noticing it
myth | People love to name-drop {x}. Fewer get [it|them] right. | often quoted, often wrong
how_to | One everyday example, and {x} will finally make sense. | one everyday example
question | You've heard of {x}. Would you recognize [it|them] in real life? | would you recognize it?
challenge | Explain {x} without using the name. Harder than it sounds. | explain it plainly`,
  },
  {
    unchosen: true,
    countable: `skyscraper, shipping container, lighthouse, power grid, supply chain, data center, landfill, subway,
      sewer, dam, wind turbine, election, suspension bridge`,
    uncountable: `renewable energy, nuclear power, desalination, electric grids, container shipping, recycling,
      air traffic control, the electoral college, ranked choice voting, gerrymandering, local government,
      the postal service, tap water, time zones, daylight saving time, traffic lights, undersea cables, water treatment,
      wind power, hydropower, nuclear energy, the Panama Canal, the Suez Canal, GPS, satellites, barcodes, zip codes,
      the census, the filibuster, lobbying, the Supreme Court, term limits, primaries, city councils, public libraries,
      the internet, semiconductors, leap years, the metric system, the Dewey Decimal System`,
    patterns: `
curiosity_gap | There's a reason {many} [works|work] the way [it does|they do], and it's not the obvious one. | the non-obvious reason
how_to | Give me one minute and {many} will finally make sense. | one minute to understand
myth | Everyone's heard of {many}. Could you explain how [it works|they work]? | could you explain it?
callout | If you've never thought twice about {many}, this might change that. | worth a second thought
question | If you could redesign {many} from scratch, what would you change? | what would you redesign?`,
  },
  {
    unchosen: true,
    verbs: "understand",
    uncountable: `climate change, microplastics, fast fashion, global warming, plastic pollution, air pollution,
      deforestation, overfishing, carbon offsets, carbon footprint, carbon capture, e-waste, forever chemicals, PFAS,
      sea level rise, biodiversity loss, ocean acidification, greenwashing, overconsumption, overtourism,
      light pollution, water scarcity, factory farming, net zero, sustainability, zero waste, ESG`,
    patterns: `
contrarian | You can take {many} seriously without feeling guilty all day. | care without the guilt
question | What do we really know about {many}, and how do we know it? | how do we know?
myth | Which claims about {many} hold up when you check the source? | which claims hold up?
callout | If the headlines about {many} make you want to look away, start here. | past the scary headlines`,
  },
  {
    unchosen: true,
    countable: "bike lane, roundabout, suburb, bus lane, speed camera, speed bump, crosswalk, parking lot",
    uncountable: `public transit, public transport, high-speed rail, parking, urban planning, walkable cities,
      congestion pricing, parking minimums, light rail, highways, sidewalks, public housing, urban sprawl,
      gentrification, car dependency, street design, traffic calming, 15-minute cities, affordable housing,
      street trees, free parking, street parking, traffic congestion`,
    patterns: `
relatable | Nothing fills a town meeting faster than {many}. | nothing fills a meeting faster
myth | The loudest argument about {many} isn't always the strongest. | loudest isn't strongest
challenge | Before you make up your mind about {many}, walk around your own neighborhood. | walk it, then decide
contrarian | It's hard to judge {many} from behind a windshield. | get out of the car
question | Who wins and who loses with {many}? It's not always who you'd guess. | who wins, who loses?
curiosity_gap | The fight over {many} is really about who a city is for. | who's the city for?`,
  },
];
