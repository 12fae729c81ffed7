import type { Kind } from "../kind.ts";
import { GAME_PARTS } from "./parts.ts";

const GAME_LINES = `
relatable | You only meant to spend a few minutes on {topic}, and now it's past midnight. | just a few minutes
curiosity_gap | Veterans spot one thing in {topic} that new players look straight past. | what veterans notice
mistake | The habit that feels safest in {topic} may be the one costing you. | playing safe costs you
question | All those hours of {topic}, and you still make the same mistake. Know which one? | still making the same mistake?
callout | If you bounced off {topic} the first time, you may have started in the wrong place. | worth a second try`;

export const CULTURE: readonly Kind[] = [
  {
    unchosen: true,
    uncountable: `tipping culture, tipping, cancel culture, diet culture, influencer culture, internet culture,
      meme culture, dupe culture, celebrity culture, consumerism, third places, parasocial relationships, nostalgia,
      the attention economy, the creator economy, subscription fatigue, self-checkout, ticket prices, deinfluencing,
      tradwives, nepo babies, microtrends, family vlogging, quiet quitting, hustle culture`,
    patterns: `
challenge | Try explaining {many} to someone from your grandparents' day. | explain it to Grandma
question | Why do people feel so strongly about {many}? | why such strong feelings?
curiosity_gap | The argument about {many} may really be about something else. | what it's really about
contrarian | Everyone's arguing about {many}, and missing the more interesting question. | the more interesting question
myth | The loudest takes on {many} tend to skip the hard part. | what the takes skip`,
  },
  {
    unchosen: true,
    verbs: "watch, read",
    countable: `movie, film, book, documentary, sitcom, album, musical, TV show, TV series, graphic novel, audiobook,
      rom-com, thriller, miniseries, video game, indie game, cozy game, board game, card game, RPG, MMO, roguelike,
      horror film, indie film, short film, silent film`,
    uncountable: `anime, manga, true crime, reality TV, sci-fi, fantasy, romantasy, K-pop, K-dramas, hip hop, opera,
      classical music, film noir, westerns, horror, cozy mysteries, historical fiction, literary fiction,
      science fiction, classic literature, Russian literature, fan fiction, country music, jazz music, heavy metal,
      death metal, punk, indie rock, techno, house music, EDM, reggae, Afrobeats, bluegrass, blues music, R&B, shoegaze,
      musical theater, Bollywood, BookTok, webtoons, jazz, tabletop games, retro gaming, PC gaming, VR gaming, esports,
      gaming`,
    names: `Star Wars, Harry Potter, Marvel, Lord of the Rings, Game of Thrones, Studio Ghibli, Shakespeare,
      Jane Austen, Taylor Swift, Bridgerton, Stranger Things, Doctor Who, Star Trek, Pixar, Tolkien, Stephen King,
      Agatha Christie, Dune, One Piece, BTS, Eurovision, Broadway, Mozart, Beethoven, Van Gogh, Beyonce, The Beatles,
      Breaking Bad, The Sopranos, The Office, Seinfeld, The Simpsons, Squid Game, Gilmore Girls, Naruto,
      Attack on Titan, Dragon Ball, Batman, Spider-Man, James Bond, Hitchcock, Kubrick, Tarantino, Christopher Nolan,
      Wes Anderson, A24, Dostoevsky, Tolstoy, Hemingway, Orwell, Dickens, Brandon Sanderson, ACOTAR, Bach, Chopin,
      Bob Dylan, David Bowie, Pink Floyd, Radiohead, Kendrick Lamar, Bad Bunny, Blackpink, Picasso, Monet, Frida Kahlo,
      Banksy, the Oscars, the Grammys, the Met Gala, Dolly Parton, Bluey, Barbie, Billie Eilish, Fleetwood Mac,
      Metallica, Nirvana, Elvis, Michael Jackson, Bruce Springsteen, Joni Mitchell, Miles Davis, Spielberg, Scorsese,
      Miyazaki, Sherlock Holmes, The Wire, Twin Peaks, Terry Pratchett, Toni Morrison, Rembrandt, Vermeer`,
    patterns: `
curiosity_gap | There's a side of {topic} that casual fans miss completely. | what casual fans miss
callout | If you've never understood the fuss about {topic}, you may have started in the wrong place. | don't get it? start here
question | What is it about {topic} that gets such a grip on people? | why are fans so hooked?
contrarian | You can love {topic} and still admit what doesn't work. | fans can admit the flaws
challenge | You get one try to sell a skeptic on {topic}. Where do you start? | convince a skeptic`,
  },
  {
    field: "mind",
    verbs: "start, get into, join",
    actions: "read more, read more books, read faster, get back into reading, finish a book, start reading",
    countable: "TBR, reading list, reading habit, reading goal, reading challenge",
    uncountable: "reading",
    patterns: `
mistake | If you want to {do}, stop picking books to impress people. | stop reading to impress
curiosity_gap | The trick to {doing} is putting a book where your phone usually is. | swap phone for book
contrarian | You're allowed to quit a boring book. It might be the best thing for your {unit}. | quit the boring book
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
    countable: "crossword, puzzle, jigsaw puzzle, deck builder, logic puzzle, cryptic crossword",
    uncountable: `rummy, cribbage, dominoes, pinball, escape rooms, trivia, Rubik's cube, poker, mahjong, sudoku,
      speedrunning, backgammon, checkers, euchre, solitaire, contract bridge, pub quizzes`,
    names: `Minecraft, Skyrim, Dark Souls, Hollow Knight, Mario Kart, Rocket League, Apex Legends, Counter-Strike,
      World of Warcraft, Genshin Impact, Terraria, Factorio, Tetris, GTA, Magic the Gathering, Fortnite, Roblox,
      Valorant, Elden Ring, Stardew Valley, Zelda, League of Legends, Call of Duty, Overwatch, Animal Crossing,
      The Sims, Baldur's Gate, Pokemon, Catan, Warhammer, Wordle, Scrabble, Helldivers, Destiny 2, Diablo,
      Cyberpunk 2077, Red Dead Redemption, The Witcher, Final Fantasy, Monster Hunter, Bloodborne, Sekiro, Silksong,
      Balatro, Slay the Spire, RimWorld, Civilization VI, Age of Empires, StarCraft, Dota, Warzone, Rainbow Six,
      Marvel Rivals, Street Fighter, Tekken, Smash Bros, EA FC, NBA 2K, Clash Royale, Pokemon Go, RuneScape,
      Hearthstone, Yu-Gi-Oh, Lorcana, Gloomhaven, Ticket to Ride`,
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
contrarian | To get better at {x}, stop hanging pieces before you memorize openings. | stop hanging pieces
question | What did their last move threaten? That one question can change your {unit}. | what did that move threaten?
mistake | Hitting "new game" after a loss won't improve your {unit}. | review before you rematch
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
    actions: `collect vinyl, collect records, collect coins, collect stamps, collect vintage, collect antique,
      collect art, collect watches, collect comics, collect fountain pens, collect sneakers, collect pokemon,
      collect trading, collect baseball, collect rare, collect old`,
    countable: "action figure, Funko Pop, model train, sports card, vintage camera, rare book, comic book",
    uncountable: `vinyl, vinyl records, records, trading cards, baseball cards, Pokemon cards, coins, stamps, antiques,
      comics, collecting, vintage watches, first editions, record collecting, coin collecting, card collecting,
      sneaker collecting, watch collecting, card grading, memorabilia, Hot Wheels, vintage toys, vintage Pyrex,
      retro games, blind boxes, cassettes, stamp collecting, shell collecting, toy collecting, autograph collecting,
      book collecting, art collecting, vinyl collecting`,
    patterns: `
how_to | How to {do} without overpaying for your first few. | don't overpay early
mistake | When you {do}, buying everything is the beginner's mistake. | pick a lane
question | Want to {do}? Is it for love, or for resale? | love or resale?
curiosity_gap | Collectors check one thing first with {topic}, and it isn't the price. | what collectors check first
how_to | With {topic}, old doesn't always mean valuable. Here's how to spot a real find. | old doesn't mean valuable
warning | Before you spend real money on {topic}, learn what condition does to the price. | condition changes the price
question | Are you into {topic} for love or for resale? Be honest before you buy. | love or resale?
mistake | New to {topic}? An early bargain can be the buy you regret. | early bargains can bring regret
relatable | You told yourself you wouldn't spend much on {topic}. How's that going? | so much for the budget`,
  },
  {
    verbs: "learn, play, study",
    countable: "chess opening, gambit, endgame, chess endgame",
    names: `the Sicilian Defense, the London System, the Caro-Kann, the Queen's Gambit, the Ruy Lopez,
      the French Defense, the Italian Game`,
    patterns: `
contrarian | Stop memorizing moves in {many}. Learn the plan behind them. | learn plans, not moves
relatable | You studied {many} all week, and your opponent played something ridiculous. | then they played nonsense
question | You know the first moves of {x}. What do you do when the book runs out? | when the book ends
mistake | The beginner's mistake with {many} is learning a new one after every loss. | stop switching after losses
how_to | The one idea that makes {many} click. | the idea that clicks`,
  },
  {
    verbs: "start, run, host, join",
    countable: "book club",
    patterns: `
relatable | Be honest: how many people in your {unit} finished the book? | who finished the book?
contrarian | The best pick for {one} is a book that somebody's going to hate. | pick a divisive book
mistake | "Did everyone like it?" is the question that kills {one}. | ask a better question
how_to | How to keep {one} alive past the third meeting. | keep it going
question | Is your {unit} about the book or the snacks? Either answer is fine. | book or snacks?`,
  },
  {
    verbs: "build, collect, buy",
    countable: "LEGO set",
    names: "LEGO",
    patterns: `
relatable | You said {many} [was|were] for the kids. Whose shelf is that, then? | "for the kids," sure
question | Where do finished builds go? Nobody plans for that part of {many}. | where do builds go?
mistake | Sorting by color is the rookie mistake with {many}. | don't sort by color
contrarian | The best part of {many} starts when you lose the instructions. | lose the instructions
warning | Don't call {many} an investment until you've tried to sell some. | is it really an investment?`,
  },
];
