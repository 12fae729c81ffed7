import type { Kind } from "../kind.ts";
import { FAN_PARTS, GAME_PARTS, STORY_PARTS } from "./parts.ts";

const GAME_LINES = `
relatable | You only meant to spend a few minutes on {topic}, and now the birds are singing. | a few minutes, till sunrise
curiosity_gap | Veterans spot one thing in {topic} that new players look straight past. | what veterans notice
mistake | Your safest habit in {topic} may be the one holding you back. | playing safe costs you
question | All those hours in {topic}, and you still make the same mistake. Know which one? | still making the same mistake?
callout | If you bounced off {topic} the first time, you may have started in the wrong place. | worth a second try`;

export const SCIENCE_AND_CULTURE: readonly Kind[] = [
  {
    unchosen: true,
    physical: true,
    countable: `black hole, volcano, earthquake, tornado, hurricane, eclipse, dinosaur, galaxy, asteroid, dream,
      glacier, coral reef, supernova, neutron star, exoplanet, comet, wormhole, solar flare, nebula, tsunami, geyser,
      sinkhole, rainbow, atom, stem cell, neuron, superconductor, mass extinction, ice age, woolly mammoth,
      Neanderthal, T. rex, megalodon, lucid dream, supervolcano, pulsar, quasar, magnetar, white dwarf, red giant,
      meteorite, rogue wave, ocean trench, hydrothermal vent, thunderstorm, supercell, iceberg, enzyme, chromosome,
      prion, bacteriophage, quark, neutrino, photon, particle accelerator, trilobite, pterosaur, velociraptor,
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
      static electricity, surface tension, nuclear reactors`,
    names: "Pluto, Neptune, the James Webb telescope, the ISS",
    parts: STORY_PARTS,
    patterns: `
myth | The picture of {many} in your head is probably wrong, and the real one is better. | your mental picture is wrong
comparison | School gave you the boring version of {many}. Here's the other one. | the version school skipped
callout | If {many} never made sense to you, give me one minute and no equations. | one minute, no equations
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
      tardigrade, wolf, owl, spider, lion, tiger, cheetah, gorilla, chimpanzee, orangutan, giraffe, hippo, rhino,
      panda, koala, kangaroo, platypus, wombat, hyena, crocodile, alligator, cuttlefish, seahorse, stingray,
      mantis shrimp, praying mantis, monarch butterfly, ladybug, vulture, albatross, puffin, flamingo, magpie,
      blue jay, chickadee, badger, bobcat, mountain lion, elk, narwhal, walrus, pangolin, armadillo, toad, sequoia,
      peat bog, prairie, slime mold, blue whale, humpback, sperm whale, giant squid, anglerfish, eel, manta ray,
      starfish, sea otter, sea lion, lemur, meerkat, zebra, leopard, lynx, wolverine, caribou, reindeer, camel, llama,
      tapir, anteater, porcupine, chipmunk, groundhog, prairie dog, komodo dragon, rattlesnake, cobra, newt, osprey,
      kingfisher, starling, sparrow, bluebird, swan, peacock, ostrich, emu, toucan, condor, loon, sandhill crane,
      scorpion, centipede, grasshopper, leafcutter ant, luna moth, baobab, kelp forest, salt marsh, estuary, tundra,
      savanna, waterfall`,
    uncountable: `moss, lichen, wildlife, insects, plankton, kelp, old-growth forests, weather, native bees, wild bees,
      bees, solitary bees, mason bees, backyard birds, birdsong`,
    parts: STORY_PARTS,
    patterns: `
curiosity_gap | {many} [is|are] far stranger than your picture books let on. | stranger than picture books
question | What's the one thing you know about {many}? It may not even be true. | is that even true?
challenge | Think of the best fact you know about {many}. Now let's beat it. | let's top your best fact
callout | If you think {many} [is|are] boring, give me one minute. | give it one minute
how_to | What to look for the next time you see {many}. | what to look for`,
  },
  {
    unchosen: true,
    physical: true,
    countable: `empire, revolution, dynasty, castle, pirate, pyramid, gladiator, pharaoh, shipwreck,
      ancient civilization, lost city`,
    uncountable: `history, mythology, samurai, archaeology, feudalism, medieval life, medieval castles, Roman roads,
      Roman concrete, hieroglyphs, cave paintings, alchemy, folklore, the printing press, the space race,
      the gold rush, the Bronze Age, Bronze Age collapse, the Stone Age, the Dark Ages, the Crusades, the Black Death,
      the Wild West, the Victorian era, the Enlightenment, the Reformation, the moon landing, the Dust Bowl,
      the Berlin Wall, the Manhattan Project, the Civil War, World War II, World War I, World War 2, WWII, WW2, WW1,
      D-Day, the Salem witch trials, the suffragettes, espionage, the Dancing Plague, tulip mania, the spice trade,
      the fur trade, aqueducts, catapults, trebuchets, longships, Viking ships, medieval knights, medieval armor,
      medieval food, medieval medicine, Egyptian mummies, mummification, Greek gods, Norse gods, Greek myths,
      fairy tales, ninjas, cowboys, witch trials, code breaking, the transcontinental railroad, steam engines,
      the Bayeux Tapestry, runes, cuneiform`,
    names: `the Roman Empire, Ancient Rome, Ancient Egypt, Ancient Greece, the Middle Ages, the Renaissance,
      the Cold War, the Titanic, Vikings, the Aztecs, Pompeii, Napoleon, Cleopatra, the Silk Road,
      the Industrial Revolution, the French Revolution, Prohibition, the Great Depression, the Romans, the Mongols,
      the Maya, the Incas, the Spartans, Sparta, the Tudors, the Ottomans, Byzantium, Mesopotamia, Carthage,
      Stonehenge, Chernobyl, Julius Caesar, Alexander the Great, Genghis Khan, Henry VIII, Anne Boleyn,
      Marie Antoinette, Joan of Arc, Leonardo da Vinci, Nikola Tesla, Tutankhamun, Mansa Musa, Watergate,
      the Ottoman Empire, the British Empire, the Mongol Empire, the Byzantine Empire, the Persian Empire,
      the American Revolution, the Russian Revolution, the Ming Dynasty, Ancient China, the Roman Republic,
      the Gilded Age, the Jazz Age, the Harlem Renaissance, the Marshall Plan, the Cuban Missile Crisis,
      the Magna Carta, the Rosetta Stone, the Oregon Trail, the Hanseatic League, the Library of Alexandria,
      the Terracotta Army, Easter Island, the Hindenburg, Apollo 11, Apollo 13, the Enigma machine, Mary Shelley,
      Ada Lovelace, Alan Turing, Marie Curie, Einstein, Isaac Newton, Galileo, Charles Darwin, Abraham Lincoln,
      George Washington, Benjamin Franklin, Alexander Hamilton, Teddy Roosevelt, Winston Churchill, Queen Victoria,
      Catherine the Great, Rasputin, Marcus Aurelius, Hannibal, Spartacus, Nero, Socrates, Marco Polo, Magellan,
      Shackleton, Amelia Earhart, the Wright brothers, Houdini, Blackbeard, Harriet Tubman, the Medici, the Borgias,
      the Habsburgs, the Romanovs, the Celts, the Phoenicians, the Sumerians, Babylon, Atlantis, Constantinople,
      the Colosseum, Hadrian's Wall, the Great Wall, Gettysburg, the Alamo, Waterloo, Dunkirk, Pearl Harbor, Woodstock,
      Ellis Island, Alcatraz, the Pony Express, the Louisiana Purchase, the Boston Tea Party, the Edo period,
      the Meiji Restoration, the Regency era, the Roaring Twenties, the Knights Templar`,
    parts: STORY_PARTS,
    patterns: `
warning | The story you know about {topic} depends on who got to write it down. | who wrote it down?
question | Who got left out of the story of {topic}? | who got left out?
myth | How much of what you know about {topic} came from a movie? | history or Hollywood?
curiosity_gap | School gave you the dates for {topic} and skipped the people. | what school left out
callout | If {topic} put you to sleep in school, you were told it wrong. | you were told it wrong`,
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
      bias, theory, the halo effect, the sunk cost fallacy, the bystander effect, the spotlight effect,
      the butterfly effect, the placebo effect, the IKEA effect, the Streisand effect, the Zeigarnik effect,
      the planning fallacy, the gambler's fallacy, the Monty Hall problem, the Overton window, the paradox of choice`,
    names: "Parkinson's law, Murphy's law, Occam's razor",
    patterns: `
bold_claim | Once you understand {x}, you'll catch [it|them] everywhere. | you'll see it everywhere
myth | People love to name-drop {x}. Fewer get [it|them] right. | often quoted, often wrong
how_to | One everyday example, and {x} will finally make sense. | one everyday example
question | You've heard of {x}. Would you recognize [it|them] in real life? | would you recognize it?
challenge | Explain {x} without using the name. Harder than it sounds. | explain it plainly`,
  },
  {
    unchosen: true,
    countable: `roundabout, bike lane, suburb, skyscraper, shipping container, lighthouse, power grid, supply chain,
      data center, landfill, subway, sewer, dam, bridge, wind turbine, election`,
    uncountable: `public transit, public transport, high-speed rail, traffic, parking, urban planning,
      renewable energy, nuclear power, desalination, electric grids, container shipping, walkable cities, recycling,
      air traffic control, the electoral college, ranked choice voting, gerrymandering, local government,
      the postal service, tap water, time zones, daylight saving time, congestion pricing, parking minimums,
      light rail, highways, traffic lights, sidewalks, undersea cables, water treatment, wind power, hydropower,
      nuclear energy, the Panama Canal, the Suez Canal, GPS, satellites, barcodes, zip codes, the census,
      the filibuster, lobbying, the Supreme Court, term limits, primaries, city councils, public libraries,
      public housing, urban sprawl, gentrification, the internet, semiconductors, leap years, the metric system,
      the Dewey Decimal System`,
    patterns: `
curiosity_gap | There's a reason {many} [works|work] the way [it does|they do], and it's not the obvious one. | the non-obvious reason
myth | Everyone has an opinion on {many}. Could you explain how [it works|they work]? | how it really works
challenge | Try explaining {many} to a visitor from another planet. | explain it to an alien
how_to | Give me one minute and {many} will finally make sense. | one minute to understand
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
    uncountable: `tipping culture, tipping, cancel culture, diet culture, influencer culture, internet culture,
      meme culture, dupe culture, celebrity culture, consumerism, third places, parasocial relationships, nostalgia,
      the attention economy, the creator economy, subscription fatigue, self-checkout, ticket prices, deinfluencing,
      tradwives, nepo babies, microtrends, family vlogging, quiet quitting, hustle culture`,
    patterns: `
challenge | Try explaining {many} to someone from your grandparents' day. | explain it to Grandma
question | Why is everyone suddenly talking about {many}? | why now?
curiosity_gap | The argument about {many} is really about something else. | what it's really about
contrarian | Everyone's arguing about {many}, and missing the more interesting question. | the more interesting question
myth | The loudest takes on {many} all skip the same thing. | what the takes skip`,
  },
  {
    unchosen: true,
    verbs: "watch, read",
    countable: `movie, film, book, documentary, sitcom, album, musical, TV show, TV series, graphic novel, audiobook,
      rom-com, thriller, miniseries`,
    uncountable: `anime, manga, true crime, reality TV, sci-fi, fantasy, romantasy, K-pop, K-dramas, hip hop, opera,
      classical music, film noir, westerns, horror, cozy mysteries, historical fiction, literary fiction,
      science fiction, classic literature, Russian literature, fan fiction, country music, jazz music, heavy metal,
      death metal, punk, indie rock, techno, house music, EDM, reggae, Afrobeats, bluegrass, blues music, R&B,
      shoegaze, musical theater, Bollywood, BookTok, webtoons`,
    names: `Star Wars, Harry Potter, Marvel, Lord of the Rings, Game of Thrones, Studio Ghibli, Shakespeare,
      Jane Austen, Taylor Swift, Bridgerton, Stranger Things, Doctor Who, Star Trek, Pixar, Tolkien, Stephen King,
      Agatha Christie, Dune, One Piece, BTS, Eurovision, Broadway, Mozart, Beethoven, Van Gogh, Beyonce, The Beatles,
      Breaking Bad, The Sopranos, The Office, Seinfeld, The Simpsons, Squid Game, Gilmore Girls, Naruto,
      Attack on Titan, Dragon Ball, Batman, Spider-Man, James Bond, Hitchcock, Kubrick, Tarantino, Christopher Nolan,
      Wes Anderson, A24, Dostoevsky, Tolstoy, Hemingway, Orwell, Dickens, Brandon Sanderson, ACOTAR, Bach, Chopin,
      Bob Dylan, David Bowie, Pink Floyd, Radiohead, Kendrick Lamar, Bad Bunny, Blackpink, Picasso, Monet, Frida Kahlo,
      Banksy, the Oscars, the Grammys, the Met Gala`,
    parts: FAN_PARTS,
    patterns: `
curiosity_gap | The best thing about {topic} is something you only catch the second time. | what you missed first time
callout | If you've never understood the fuss about {topic}, you may have started in the wrong place. | don't get it? start here
question | Why [does|do] {topic} get such a grip on people? | why are fans so hooked?
contrarian | You can love {topic} and still admit what doesn't work. | fans can admit the flaws
challenge | Sell a skeptic on {topic} with one pick. What do you choose? | one pick to convert skeptics`,
  },
  {
    field: "mind",
    verbs: "start, get into, join",
    actions: "read more, read more books, read faster, get back into reading, finish a book, start reading",
    countable: "book club, TBR, reading list, reading habit, reading goal, reading challenge",
    uncountable: "reading",
    patterns: `
mistake | If you want to {do}, stop picking books to impress people. | stop reading to impress
curiosity_gap | The trick to {doing} is putting a book where your phone usually is. | swap phone for book
contrarian | You're allowed to quit a boring book. It's the best thing you can do for your {unit}. | quit the boring book
relatable | You keep buying books as if that counts toward your {unit}. | buying isn't reading
question | What if the problem with your {unit} is just the wrong book? | is it the wrong book?
mistake | Picking books to impress people will kill your {unit}. | stop reading to impress
contrarian | The fastest way to {do} is to quit the book you're stuck on. | quit the boring book
how_to | How to {do} when your phone has wrecked your attention span. | when your phone wins
relatable | You want to {do}, so you bought more books. | buying isn't reading`,
  },
  {
    physical: true,
    verbs: "play, get better at, win, win at, learn, beat, start",
    countable: `board game, video game, chess opening, gambit, endgame, crossword, puzzle, roguelike, RPG, MMO,
      card game, jigsaw puzzle, cozy game, indie game, deck builder`,
    uncountable: `rummy, cribbage, dominoes, pinball, tabletop games, escape rooms, trivia, Rubik's cube, poker,
      mahjong, sudoku, gaming, speedrunning, backgammon, esports, checkers, euchre, solitaire, contract bridge,
      retro gaming, PC gaming, VR gaming, pub quizzes`,
    names: `Minecraft, the Sicilian Defense, the London System, the Caro-Kann, Skyrim, Dark Souls, Hollow Knight,
      Mario Kart, Rocket League, Apex Legends, Counter-Strike, World of Warcraft, Genshin Impact, Terraria, Factorio,
      Tetris, GTA, Magic the Gathering, Fortnite, Roblox, Valorant, Elden Ring, Stardew Valley, Zelda,
      League of Legends, Call of Duty, Overwatch, Animal Crossing, The Sims, Baldur's Gate, Pokemon, Catan, Warhammer,
      Wordle, Scrabble, Helldivers, Destiny 2, Diablo, Cyberpunk 2077, Red Dead Redemption, The Witcher, Final Fantasy,
      Monster Hunter, Bloodborne, Sekiro, Silksong, Balatro, Slay the Spire, RimWorld, Civilization VI, Age of Empires,
      StarCraft, Dota, Warzone, Rainbow Six, Marvel Rivals, Street Fighter, Tekken, Smash Bros, EA FC, NBA 2K,
      Clash Royale, Pokemon Go, RuneScape, Hearthstone, Yu-Gi-Oh, Lorcana, Gloomhaven, Ticket to Ride`,
    parts: GAME_PARTS,
    patterns: GAME_LINES,
  },
  {
    verbs: "play, learn, get better at, improve at, study",
    actions: "stop blundering",
    uncountable: "chess, chess tactics, chess strategy, blitz chess, speed chess",
    family: GAME_LINES,
    parts: GAME_PARTS,
    patterns: `
question | Want to {do}? Ask what their last move threatened. | what did that move threaten?
contrarian | You don't need more openings to {do}. You need one habit before every move. | one habit, every move
how_to | How to {do} by sitting on your hands. | sit on your hands
mistake | You can't {do} if you never look at the games you lost. | review your losses
contrarian | Stop memorizing openings. You're losing at {x} because you hang pieces. | stop hanging pieces
question | What did their last move threaten? That one question will fix your {unit}. | what did that move threaten?
mistake | Hitting "new game" after a loss is why your {unit} [isn't|aren't] improving. | review before you rematch
relatable | Nothing in {x} is faster than seeing the blunder right after you let go. | you see it too late`,
  },
  {
    verbs: "play, run, start, learn",
    countable: "D&D campaign, tabletop RPG, session zero",
    names: "Dungeons and Dragons, D&D, DnD",
    family: GAME_LINES,
    parts: GAME_PARTS,
    patterns: `
relatable | The real final boss of {x} is finding a night when everyone's free. | scheduling is the final boss
mistake | Whatever you prepared for {x}, the table is going to talk to the goblin. | they'll befriend the goblin
contrarian | You don't need to know all the rules to start {x}. | skip most of the rules`,
  },
  {
    verbs: "collect, buy, start collecting",
    actions: "collect",
    countable: "action figure, Funko Pop, LEGO set, model train, sports card, vintage camera, rare book, comic book",
    uncountable: `vinyl, vinyl records, records, trading cards, baseball cards, Pokemon cards, coins, stamps, antiques,
      comics, collecting, vintage watches, first editions, record collecting, coin collecting, card collecting,
      sneaker collecting, watch collecting, card grading, memorabilia, Hot Wheels, vintage toys, vintage Pyrex,
      retro games, blind boxes, cassettes, LEGO, sea glass`,
    patterns: `
how_to | How to {do} without overpaying for your first few. | don't overpay early
mistake | When you {do}, buying everything is the beginner's mistake. | pick a lane
question | Want to {do}? Is it for love, or for resale? | love or resale?
curiosity_gap | Collectors check one thing first with {topic}, and it isn't the price. | what collectors check first
how_to | Old doesn't mean valuable. Here's how to spot a real find in {topic}. | old doesn't mean valuable
warning | Before you spend real money on {topic}, learn what condition does to the price. | condition changes the price
question | Are you into {topic} for love or for resale? Be honest before you buy. | love or resale?
mistake | With {topic}, an early bargain can be the buy you regret. | early bargains can bring regret
relatable | You said {topic} would be a cheap hobby. | so much for "cheap hobby"`,
  },
];
