import type { Kind } from "../kind.ts";
import { TRAVELER_PARTS, VISIT_PARTS } from "./parts.ts";

const TRIP_LINES = `
mistake | When you {do}, give yourself more time than you think you need. | allow extra time
contrarian | Want to {do}? Sort this out before you leave home. | sort this out first
mistake | The cheapest option for {topic} can end up costing you the most. | cheap now, costly later
contrarian | With {topic}, the best part may be the bit you didn't plan. | leave room for surprises
warning | Before you {do}, know what you'll do if plans change. | have a backup plan
curiosity_gap | What do seasoned travelers do differently with {topic}? | what seasoned travelers do
callout | Nervous to {do}? Start with the one thing you can't sort out later. | sort the essentials first
callout | Nervous about {topic}? Sort out the first day and let the rest follow. | nervous? just plan day one
how_to | How to {do} without the usual first-timer mistakes. | skip first-timer mistakes
mistake | There's one mistake with {topic} that travelers only make once. | a mistake you make once`;

export const DESTINATION: Kind = {
  field: "travel",
  verbs: "visit, travel to, travel in, travel, see, explore, go to, backpack, plan a trip to",
  names: `Japan, Ghana, Kenya, Tanzania, South Africa, Jordan, Nepal, Sri Lanka, Cambodia, Laos, Malaysia, Indonesia,
    the Philippines, Hong Kong, Chile, Ecuador, Guatemala, Belize, Cuba, Jamaica, Puerto Rico, Oaxaca, Cancun, Tulum,
    Montreal, Vancouver, Toronto, Boston, Seattle, San Francisco, Los Angeles, Edinburgh, Dublin, Wales, Sweden,
    Finland, Denmark, Poland, Austria, Belgium, Slovenia, Albania, Malta, Madeira, the Azores, Naples, Milan, Tuscany,
    Seville, Marrakech, the Maldives, the Alps, the Dolomites, Tokyo, Kyoto, Osaka, Italy, Rome, Venice, Florence,
    Sicily, France, Paris, Spain, Barcelona, Madrid, Portugal, Lisbon, Porto, Greece, Athens, Santorini, Iceland,
    Ireland, Scotland, London, Amsterdam, Berlin, Germany, Prague, Vienna, Budapest, Croatia, Switzerland, Norway,
    Copenhagen, Turkey, Istanbul, Morocco, Egypt, Dubai, India, Thailand, Bangkok, Vietnam, Bali, Singapore,
    South Korea, Korea, Seoul, Taiwan, China, Australia, Sydney, New Zealand, Mexico, Mexico City, Costa Rica, Peru,
    Colombia, Brazil, Argentina, Patagonia, Canada, Banff, Hawaii, Alaska, New York, NYC, Las Vegas, Vegas, New Orleans,
    Chicago, Nashville, Miami, California, Florida, Yellowstone, Yosemite, Machu Picchu, Zion, Sedona, Maui, Napa,
    the Grand Canyon, Disney World, Disneyland, Europe, Southeast Asia, Cape Town, England, the UK, Northern Ireland,
    Cornwall, the Cotswolds, the Lake District, the Highlands, Skye, the Netherlands, Hungary, Romania, Bulgaria,
    Montenegro, Estonia, Latvia, Cyprus, Crete, Mykonos, Corfu, Sardinia, Puglia, the Amalfi Coast, Cinque Terre,
    Lake Como, Provence, Normandy, Mallorca, Ibiza, Tenerife, Valencia, the Algarve, Munich, Krakow, Stockholm, Oslo,
    Helsinki, Lapland, Reykjavik, Dubrovnik, Cappadocia, Oman, Qatar, Abu Dhabi, Zanzibar, Namibia, Botswana, Rwanda,
    Madagascar, Mauritius, the Seychelles, Goa, Kerala, Bhutan, Mongolia, Uzbekistan, Hanoi, Chiang Mai, Phuket,
    Okinawa, Hokkaido, Shanghai, Beijing, Taipei, Melbourne, Tasmania, Fiji, Tahiti, Bora Bora, Panama, Bolivia,
    Uruguay, the Galapagos, Medellin, Buenos Aires, Rio, Aruba, Barbados, the Bahamas, the Caribbean, Quebec, San Diego,
    Austin, Denver, Portland, Charleston, Savannah, Orlando, Key West, Oahu, Kauai, Lake Tahoe, Moab, Acadia, Big Sur,
    Joshua Tree, Antarctica, Universal Studios, Route 66, the Smoky Mountains, the Rockies, Grand Teton,
    Glacier National Park, Death Valley, Niagara Falls, Cape Cod, the Outer Banks, the Florida Keys, Asheville,
    Santa Fe, Palm Springs, Philadelphia, Washington DC, Vermont, Maine, Montana, Utah, Colorado, Texas, Newfoundland,
    Nova Scotia, the Faroe Islands, Greenland, Svalbard, Bruges, Salzburg, Lyon, Bordeaux, Bologna, Granada,
    San Sebastian, Tbilisi, Petra, the Serengeti, Victoria Falls, Angkor Wat, Ha Long Bay, Palawan, Jeju, Busan,
    Queenstown, the Great Barrier Reef, Cartagena, Cusco, Lima, Ohio, Detroit`,
  parts: VISIT_PARTS,
  patterns: `
warning | The month you pick can make or break a trip to {x}. | pick the right month
how_to | How to see {x} without coming home broke and exhausted. | go without going broke
curiosity_gap | The best day of your trip to {x} probably isn't on your list yet. | the best day isn't listed
mistake | The easiest way to ruin a trip to {x} is trying to see all of it. | don't try to see everything
question | Are you planning the {unit} trip you want, or the one your feed wants? | your trip, or social media's?
callout | First trip to {x}? Pick the right base and the rest gets easier. | where you stay matters
contrarian | Going to {x}? Leave one day completely unplanned. | leave one day unplanned
question | {pair}: you only have time for one, so which trip do you want? | time for only one?
comparison | {vs}, for food, cost and how tired you'll be afterward. | food, cost and pace compared`,
};

export const TRAVEL: readonly Kind[] = [
  DESTINATION,
  {
    field: "travel",
    verbs: "book, take",
    actions: `travel, plan a trip, backpack, survive a long flight, plan a vacation, plan a honeymoon, plan a weekend,
      plan a family vacation, plan an itinerary, plan your first trip, fly with, fly alone, fly standby`,
    countable: `trip, night train, train trip, walking tour, guided tour, city break, ski trip, business trip,
      family trip, day trip, theme park, national park, campground, house swap, hostel, hotel, vacation, honeymoon,
      safari, itinerary, resort, sleeper train, weekend getaway, girls' trip, group trip, family vacation,
      beach vacation, babymoon, workation, river cruise, yoga retreat, wellness retreat, backpacking trip, homestay,
      ryokan, capsule hotel, music festival, food tour, ~excursion, ~getaway, shore excursion, cruise excursion,
      overnight train, train journey, bike tour, wine tour, budget hotel, cheap hotel, airport hotel, luxury hotel,
      night bus`,
    uncountable: `travel, traveling, travelling, interrailing, slow travel, trip planning, travel planning,
      shoulder season, couchsurfing, train travel`,
    names: "Interrail",
    patterns: TRIP_LINES,
  },
  {
    field: "travel",
    verbs: "walk, hike, climb, do, train for, prepare for, pack for",
    names: `the Camino Frances, the West Highland Way, the Tour du Mont Blanc, the John Muir Trail,
      the Annapurna Circuit, the PCT, Everest, Kilimanjaro, the Camino, the Camino de Santiago, the Appalachian Trail,
      the Pacific Crest Trail, the Inca Trail, Everest Base Camp`,
    patterns: `
question | Thinking about {x}? Start with the day you'll want to quit. | plan for the worst day
mistake | The easiest way to ruin {x} is to go too hard at the start. | don't start too fast
warning | Before you take on {x}, test everything you plan to carry. | test your gear first
curiosity_gap | Here's the part of {x} that the photos never show. | what the photos skip
how_to | How to get ready for {x} while you still have a job and a life. | get ready around real life
list | What people wish they'd known before {x}. | know this before you go`,
  },
  {
    field: "travel",
    verbs: "book, find, survive, get",
    actions: `find cheap flights, book flights, book a flight, book cheap flights, save money on flights,
      save on flights`,
    countable: "flight, budget airline, red-eye, plane ticket",
    uncountable: "airfare, basic economy, premium economy, business class, air travel",
    parts: TRAVELER_PARTS,
    patterns: `
myth | Clearing your cookies won't help you {do}. Flexible dates can. | flexible dates beat hacks
how_to | How to {do} without checking prices every day. | let alerts do it
curiosity_gap | To {do}, pick the deal first and the destination second. | deal first, destination second
mistake | Trying to {do}? Add the bag and the seat before you compare. | add the extras first
mistake | The fare you see for {many} may not be the price you'll pay. | the fare isn't the price
curiosity_gap | Frequent flyers handle {many} differently, and none of it is a secret. | what frequent flyers do
warning | Know what the airline owes you before anything goes wrong with {x}. | know what you're owed
question | Is saving a little on {x} worth losing the first day of your trip? | worth losing a day?
myth | There's no magic day of the week to {do}. Here's what matters. | there's no magic day
myth | Which hacks for {many} still work, and which are just old rumors? | which hacks still work?`,
  },
  {
    field: "travel",
    verbs: "fly, book, take, ride",
    names: `Southwest, Ryanair, Amtrak, Delta, EasyJet, JetBlue, Spirit Airlines, United Airlines, American Airlines,
      British Airways, Emirates, Eurostar, FlixBus, Marriott, Hilton, Hyatt, Wizz Air, Frontier Airlines,
      Alaska Airlines`,
    patterns: `
warning | Before you book with {x}, check what the price leaves out. | what the price leaves out
curiosity_gap | Here's what regulars know about {x} that first-timers learn the hard way. | what regulars know
question | Is paying extra with {x} ever worth it? Here's when. | when to pay extra
mistake | The easiest mistake to make with {x} happens while you're booking. | the booking mistake
how_to | What to do when your plans with {x} fall apart. | when plans fall apart`,
  },
  {
    field: "travel",
    unchosen: true,
    verbs: "get through, handle, use",
    countable: `airport, airport lounge, flight delay, canceled flight, cancelled flight, missed connection, layover,
      connecting flight`,
    uncountable: `airport security, passport control, duty free, lost luggage, baggage fees, boarding groups,
      flight cancellations`,
    parts: TRAVELER_PARTS,
    patterns: `
curiosity_gap | Frequent flyers have a routine for {many}, and you can copy it. | what frequent flyers know
warning | The time to learn about {many} is before you're standing in the line. | learn before the line
mistake | Following the crowd is the slowest way to deal with {many}. | don't follow the crowd
how_to | How to keep {many} from ruining the first day of your trip. | save your first day
question | What would airport staff tell you about {many} if they had a minute? | what staff would tell you`,
  },
  {
    field: "travel",
    verbs: "plan, take",
    actions: "road trip, plan a road trip",
    countable: "road trip",
    family: TRIP_LINES,
    patterns: `
mistake | When you {do}, the map's drive time is a lie. | the drive time lies
contrarian | The best way to {do} is to leave room for the stop you didn't plan. | leave room to stop
how_to | How to {do} and still like each other at the end. | still friends afterward
mistake | On {one}, the map's drive time leaves out every stop. | the drive time lies
contrarian | The best stop on your {unit} will be one you didn't plan. | leave room to stop
question | Are you planning {one}, or just a very long drive? | trip, or just a drive?`,
  },
  {
    field: "travel",
    verbs: "book, take, plan",
    countable: "cruise, all-inclusive, all-inclusive resort",
    family: TRIP_LINES,
    parts: TRAVELER_PARTS,
    patterns: `
warning | The advertised price of {one} may not be the total. Check what gets added. | what gets added on
callout | First {unit}? Here's what the regulars do on day one. | what regulars do first
question | You booked {one}. Do you know what isn't included? | what isn't included?`,
  },
  {
    field: "travel",
    verbs: "plan, try, take",
    actions: "solo travel, travel alone, travel solo",
    countable: "solo trip",
    uncountable: "solo travel, solo female travel, solo traveling",
    family: TRIP_LINES,
    patterns: `
how_to | How to {do} without feeling lonely the whole time. | alone, not lonely
myth | You don't have to be brave to {do}. You have to book the first night. | just book night one
warning | Before you {do}, send one person your plan. | share your plan
curiosity_gap | The scariest part of {topic} is the first dinner alone. Then it gets good. | the first dinner alone
callout | If you're still waiting for friends to be free, it's time for {topic}. | stop waiting for friends
callout | Still waiting for your friends to be free? It's time to {do}. | stop waiting for friends
curiosity_gap | When you {do}, the first dinner is the hardest part. | the first dinner alone`,
  },
  {
    field: "travel",
    verbs: "get, use, buy, choose",
    countable: "eSIM, travel card, rental car, SIM card, travel SIM, international driving permit",
    uncountable: `roaming, roaming charges, currency exchange, foreign transaction fees, car rental, travel money,
      resort fees`,
    patterns: `
warning | The airport can be an expensive place to sort out {many}. | not at the airport
how_to | Sort out {many} from your couch, before you fly. | sort it before you fly
question | Are you paying the tourist price for {many}? | paying the tourist price?
curiosity_gap | The small print on {many} is where your trip budget leaks. | where the budget leaks`,
  },
  {
    field: "travel",
    actions: `pack light, pack a suitcase, pack a carry, pack a backpack, pack a bag, pack in a, pack everything,
      pack only, pack., pack for a trip, pack for a week, pack for a weekend, pack for a cruise, pack for a long,
      pack for two, pack for europe, pack for vacation, pack for a month`,
    uncountable: "packing, packing lists, one-bag travel, carry-on packing, carry-on only, suitcase packing",
    patterns: `
question | With {topic}, start with one question: what came home unworn last time? | what came home unworn?
contrarian | Lay it all out, then put some back. That's most of {topic}. | put some back
mistake | Every "just in case" makes {topic} harder. | drop the "just in case"
contrarian | When you {do}, "just in case" is what fills the bag. | "just in case" fills bags
how_to | How to {do} and still have what you need. | pack less, still have enough
challenge | Before you {do}, lay it all out. Now put some back. | lay everything out, remove some`,
  },
  {
    field: "travel",
    verbs: "buy, get, use",
    countable: `rail pass, Eurail pass, JR Pass, bus pass, city pass, museum pass, park pass, ski pass, annual pass,
      season pass`,
    patterns: `
question | Will {one} save you money, or just feel like it? Do the math. | does it really save money?
warning | Read what {one} doesn't cover before you pay for it. | what isn't covered?
mistake | {one} can turn your trip into a race to get your money's worth. | don't race the pass
how_to | How to tell if {one} is worth it using your real itinerary. | test your real itinerary
contrarian | Plain tickets can beat {one}. Here's when. | when single tickets win`,
  },
];
