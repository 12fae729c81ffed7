// Terms that no kind's lines fit. Listing one gives its grammar, and keeps a shorter term from claiming it.

export const KINDLESS_COUNTABLE = `
  ladder, mailbox, floor plan, prototype, river table, nonprofit, couch potato, compliment sandwich, book jacket,
  dust jacket, loan shark, pickup line, bread box, garden gnome, soup kitchen, mud kitchen, repair cafe, media diet,
  fortune cookie, climbing hold, salad fork, chicken tractor, horse fly, bee hotel, book review, book recommendation,
  cocktail recipe, family recipe, jacket potato, drum stick, guitar pick, hockey puck, fishing fly, software package,
  Roman arch, fire drill, running route, climbing route, writing sample, teaching license, painting class, gap year,
  code freeze, hotfix, API key, environment variable, home server, home lab, homelab, mock interview, knitted sweater,
  crochet blanket, temperature blanket, wildlife pond, garden pond, green roof, workshop`;

export const KINDLESS_UNCOUNTABLE = `
  ski wax, chain lube, fountain pen ink, climbing chalk, lifting chalk, sampling, mixing, newborn essentials,
  baby essentials, baby must-haves, postpartum essentials, exposed brick, exposed beams, storm windows, interior design,
  feng shui, window treatments, house sitting, preorders, manufacturing, freight, wholesale, takeoffs, entrepreneurship,
  catering, self storage, ecommerce, e-commerce, job boards, job postings, applicant tracking systems, acting, aviation,
  personal training, product design, voiceover, data analytics, data engineering, software engineering, medical billing,
  business analysis, UX research, storytelling, tattooing, graffiti, sublimation, quilt batting, wine tasting,
  landscaping, rewilding, hydroponics, aquaponics, Kratky, mushroom growing, plant care, bonsai training, well water,
  cleaning routine, cleaning schedule, Sunday reset, homemaking, ironing, minimalism, handwriting, cursive,
  filler words, data visualization, slide design, data storytelling, business intelligence, product analytics,
  coworking, baking soda, mineral oil, WD-40, no-code, low-code, AI adoption, fine-tuning, photo editing, sea glass,
  the 50/30/20 rule, spider silk, fruit leather, cocoa butter, retail therapy, girl math, boy math, baker's math,
  rose gold, snail mail, brain food, baby oil, horse hair, welding gas, sea cucumbers, crab apples, word salad,
  pricing psychology, parental burnout, stage makeup, clown makeup, parking tickets, shopping habits, spending habits,
  eating habits, sleeping habits, moving boxes, cooking times, training wheels, fishing line, lead paint, dry ice,
  sleep pressure, coffee grounds, road salt, rock salt, reference checks, background checks, Montessori, middle school,
  elementary school, puberty, sourdough discard, chicken feed, bird seed, API keys, smart contracts, blockchain,
  Nutella, Marmite, Vegemite, dad life, mom life, baby milestones, raw feeding, financial literacy, women's health,
  men's health`;

export const KINDLESS_NAMES = `
  Zoom, Stripe, TurboTax`;
