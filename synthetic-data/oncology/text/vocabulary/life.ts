/** Life outside the clinic. */
export const LIFE = {
  occupation: `teacher, nurse, bookkeeper, administrative assistant, cashier, social worker, accountant, librarian,
    hairdresser, dental hygienist, realtor, paralegal, pharmacist, bus driver, farmer, bank teller, seamstress, chef,
    florist, software engineer, postal carrier, receptionist, attorney, flight attendant, daycare provider, machinist,
    professor, waitress, custodian, insurance adjuster, veterinarian, graphic designer, pastor, journalist, physical
    therapist, baker, dispatcher, architect, interpreter, phlebotomist, photographer, actuary, jeweler, welder,
    optician, chemist, caterer, auditor, landscaper, musician, dietitian, upholsterer, court reporter, school principal,
    travel agent, midwife, electrician, archivist, cosmetologist, manicurist, esthetician, barista, bartender,
    sommelier, butcher, cheesemaker, brewer, confectioner, grocer, innkeeper, concierge, housekeeper, launderer, tailor,
    milliner, cobbler, locksmith, plumber, carpenter, roofer, glazier, mason, cabinetmaker, toolmaker, assembler,
    forklift operator, warehouse picker, trucker, courier, chauffeur, conductor, pilot, mechanic, surveyor,
    cartographer, geologist, hydrologist, meteorologist, botanist, zoologist, entomologist, agronomist, forester, park
    ranger, arborist, rancher, dairy worker, horticulturist, dog groomer, farrier, zookeeper, microbiologist,
    statistician, economist, mathematician, physicist, astronomer, historian, anthropologist, sociologist, linguist,
    translator, lexicographer, copywriter, editor, proofreader, publisher, novelist, playwright, illustrator, animator,
    sculptor, curator, docent, choreographer, organist, cellist, violinist, broadcaster, producer, publicist, lobbyist,
    fundraiser, recruiter, underwriter, appraiser, auctioneer, stockbroker, comptroller, treasurer, notary,
    stenographer, magistrate, prosecutor, bailiff, detective, sheriff's deputy, probation officer, firefighter,
    paramedic, lifeguard, audiologist, optometrist, podiatrist, orthodontist, chiropractor, sonographer, radiographer,
    perfusionist, prosthetist, anesthetist, epidemiologist, psychologist, counselor, doula, nanny, tutor,
    paraprofessional, registrar, superintendent, dean, chaplain, rabbi, deacon, missionary, mortician, programmer,
    webmaster, systems analyst, drafter, estimator, buyer, merchandiser, salesperson, telemarketer, switchboard
    operator, typist, transcriptionist, payroll clerk, assessor, inspector, legislator, diplomat, referee, gymnastics
    coach, decorator, printer, bookbinder, engraver, goldsmith, watchmaker, piano tuner, croupier, usher, crossing
    guard, meter reader, lunchroom aide`,
  hobby: `gardening, reading, quilting, walking her dog, traveling, cooking, knitting, swimming, yoga, golf, singing in
    a choir, volunteering, cycling, birdwatching, fishing, painting, crossword puzzles, camping, bowling, playing
    bridge, kayaking, scrapbooking, pottery, hiking, tennis, genealogy, snowshoeing, dancing, woodworking, beekeeping,
    canning, crocheting, horseback riding, curling, playing piano, antiquing, sailing, theater, calligraphy, skiing,
    embroidery, mahjong, pickleball, weaving, poetry, chess, needlepoint, macrame, origami, beading, basketry, spinning
    wool, felting, tatting, candlemaking, soapmaking, leatherwork, whittling, stained glass, mosaics, printmaking,
    watercolors, sketching, ceramics, upcycling furniture, dollhouses, philately, coin collecting, rockhounding,
    geocaching, orienteering, backpacking, canoeing, paddleboarding, rowing, snorkeling, scuba diving, surfing,
    waterskiing, skating, rollerblading, sledding, snowmobiling, motorcycling, jogging, triathlons, Pilates, Zumba,
    Jazzercise, barre classes, tai chi, qigong, karate, fencing, archery, badminton, racquetball, volleyball, softball,
    soccer, hockey, croquet, bocce, shuffleboard, horseshoes, darts, billiards, cribbage, euchre, pinochle, canasta,
    rummy, poker, bingo, dominoes, backgammon, Scrabble, sudoku, jigsaws, trivia nights, karaoke, opera, ballet, jazz,
    bluegrass, polka, salsa, tango, clogging, square dancing, handbells, the ukulele, the banjo, the fiddle, the harp,
    the flute, the clarinet, the oboe, the accordion, the dulcimer, the mandolin, the saxophone, drumming, improv,
    storytelling, memoir writing, blogging, podcasts, audiobooks, mysteries, biographies, documentaries, westerns,
    stargazing, foraging, composting, bonsai, growing orchids, growing dahlias, growing peonies, heirloom tomatoes,
    sourdough baking, cake decorating, pickling, barbecuing, winemaking, thrifting, flea markets, auctions, museums,
    lighthouses, reenactments, rodeos, falconry, fostering kittens, mentoring, letter writing, puppetry, juggling`,
  pet: `beagle, Labrador, poodle, dachshund, terrier, collie, spaniel, schnauzer, corgi, pug, boxer, greyhound, husky,
    Chihuahua, bulldog, retriever, sheepdog, mastiff, whippet, Pomeranian, Rottweiler, Doberman, Dalmatian, basset
    hound, Newfoundland, Samoyed, tabby cat, Siamese cat, calico cat, parakeet, cockatiel, canary, parrot, macaw,
    rabbit, hamster, ferret, chinchilla, guinea pig, hedgehog, tortoise, gecko, iguana, goldfish, pony, donkey, goat,
    llama, alpaca, gelding`,
  food: `oatmeal, yogurt, applesauce, bananas, toast, broth, scrambled eggs, rice, noodles, smoothies, cottage cheese,
    pudding, custard, gelatin, popsicles, sherbet, watermelon, cantaloupe, honeydew, peaches, pears, plums, apricots,
    cherries, grapes, blueberries, raspberries, strawberries, mangoes, papaya, pineapple, tangerines, figs, prunes,
    raisins, almonds, walnuts, pecans, pistachios, granola, muesli, bagels, muffins, pancakes, waffles, biscuits,
    pretzels, saltines, popcorn, tortillas, tamales, quesadillas, hummus, falafel, lentils, chickpeas, quinoa, couscous,
    barley, polenta, grits, risotto, macaroni, lasagna, ravioli, dumplings, pierogi, congee, ramen, pho, miso soup,
    tofu, edamame, kimchi, sauerkraut, coleslaw, spinach, kale, broccoli, cauliflower, asparagus, zucchini, cucumbers,
    carrots, beets, turnips, parsnips, squash, pumpkin, yams, mashed potatoes, avocado, olives, artichokes, eggplant,
    mushrooms, okra, collards, salmon, tuna, sardines, cod, walleye, tilapia, trout, chicken, turkey, meatloaf, venison,
    chili, chowder, gumbo, goulash, borscht, minestrone, casseroles, omelets, quiche, kefir, buttermilk, milkshakes,
    lemonade, cocoa, injera, chapati, dal, plantains, cornbread, tapioca, rhubarb`,
  destination: `Arizona, Florida, Colorado, Mexico, California, Texas, Alaska, Hawaii, Norway, Ireland, Italy, Montana,
    Oregon, Canada, Germany, Nashville, Seattle, Boston, Portugal, Yellowstone, Japan, Iceland, Scotland, Denver,
    Vermont, Greece, Peru, Savannah, Spain, France, Austria, Switzerland, Belgium, Denmark, Sweden, Finland, Estonia,
    Poland, Hungary, Croatia, Slovenia, Malta, Sicily, Tuscany, Provence, Bavaria, Wales, London, Paris, Rome, Venice,
    Prague, Vienna, Budapest, Lisbon, Barcelona, Amsterdam, Copenhagen, Dublin, Edinburgh, Athens, Istanbul, Morocco,
    Egypt, Kenya, Tanzania, Ghana, Israel, India, Nepal, Thailand, Vietnam, Cambodia, Singapore, Taiwan, Seoul, Manila,
    Bali, Australia, Tasmania, Fiji, Tahiti, Brazil, Argentina, Chile, Ecuador, Colombia, Panama, Belize, Guatemala,
    Jamaica, Aruba, Barbados, Bermuda, Cancun, Oaxaca, Quebec, Montreal, Toronto, Vancouver, Winnipeg, Banff, Maine,
    Nantucket, Manhattan, Philadelphia, Baltimore, Pittsburgh, Cleveland, Detroit, Chicago, Milwaukee, Omaha, Tulsa,
    Dallas, Houston, Austin, Albuquerque, Tucson, Phoenix, Sedona, Reno, Tahoe, Yosemite, Sacramento, Portland, Spokane,
    Boise, Wyoming, Utah, Branson, Memphis, Louisville, Atlanta, Charleston, Asheville, Orlando, Tampa, Sarasota, Miami,
    Biloxi, Maui, Anchorage`,
  event: `wedding, graduation, family reunion, baptism, anniversary party, retreat, birthday celebration, conference,
    recital, class reunion, bar mitzvah, christening, confirmation, quinceanera, baby shower, housewarming, retirement
    party, memorial service, pilgrimage, cruise, regatta, marathon, tournament, festival, convention, workshop, concert,
    premiere, powwow, homecoming, commencement, ordination, engagement party, quilt show, book fair`,
  ancestry: `German, Norwegian, Irish, Swedish, English, Polish, Italian, Mexican, French, Dutch, Danish, Finnish,
    Scottish, Welsh, Czech, Slovak, Hungarian, Austrian, Swiss, Belgian, Ukrainian, Russian, Lithuanian, Latvian,
    Romanian, Bulgarian, Serbian, Croatian, Slovenian, Albanian, Greek, Armenian, Turkish, Lebanese, Syrian, Persian,
    Egyptian, Moroccan, Somali, Ethiopian, Eritrean, Kenyan, Nigerian, Ghanaian, Liberian, Haitian, Jamaican, Cuban,
    Dominican, Salvadoran, Guatemalan, Honduran, Colombian, Peruvian, Brazilian, Portuguese, Spanish, Basque, Icelandic,
    Ojibwe, Lakota, Cherokee, Navajo, Hmong, Laotian, Vietnamese, Cambodian, Thai, Burmese, Filipino, Chinese, Korean,
    Japanese, Tibetan, Nepali, Punjabi, Bengali, Gujarati, Tamil, Pakistani, Samoan, Acadian`,
  stressor: `a flooded basement, a leaking roof, a broken furnace, a kitchen remodel, an upcoming move, downsizing, a
    foreclosure notice, rising rent, a landlord dispute, property taxes, an audit, probate, a lawsuit, jury duty, a
    denied claim, her deductible, lapsed coverage, a pending divorce, a recent bereavement, an estranged sibling, a
    nephew's deployment, a friend's relapse, a neighbor's eviction, an ailing aunt, a cousin's addiction, the harvest,
    calving season, a drought, hail damage, a tornado cleanup, wildfire smoke, icy roads, snow shoveling, the long
    commute, an unreliable car, a stolen wallet, identity theft, a burglary, a telephone scam, credit card debt, a
    dwindling pension, immigration paperwork, an expired passport, loneliness, holiday obligations, hosting
    Thanksgiving, committee duties, a looming deadline, noisy construction, termites, a septic backup, a fallen tree, a
    dying pet, claustrophobia, needle phobia, frightening internet searches, unsolicited advice, conflicting opinions,
    waiting for results, scanxiety`,
  mood: `anxious, overwhelmed, tearful, optimistic, hopeful, stoic, pragmatic, upbeat, cheerful, calm, composed,
    guarded, apprehensive, nervous, frightened, shaken, stunned, numb, weary, discouraged, frustrated, impatient,
    irritable, subdued, withdrawn, pensive, reflective, philosophical, resigned, determined, motivated, resilient,
    grateful, relieved, reassured, encouraged, confident, inquisitive, talkative, reserved, skeptical, ambivalent,
    hesitant, uneasy, preoccupied, distracted, restless, wistful, forthright, gracious, humorous, realistic, spirited,
    tense, vigilant, serene, candid, attentive, engaged, organized`,
  chore: `laundry, vacuuming, mopping, dusting, ironing, dishes, groceries, errands, raking, mowing, weeding, pruning,
    sweeping, scrubbing, stairs, babysitting, carpooling, typing, mending, recycling, stacking firewood, hauling mulch,
    washing windows, changing sheets, reaching cupboards, opening jars, fastening zippers, shampooing, kneeling,
    crouching, parallel parking, wrapping parcels`,
  aid: `bifocals, contact lenses, hearing aids, a night guard, orthotics, a wrist splint, a knee brace, compression
    stockings, a pillbox, a pedometer, a shower chair, grab bars, a wedge pillow, a humidifier, a recliner, trekking
    poles, a magnifier, a treadmill, an elliptical, a stationary bicycle, resistance bands, dumbbells, a foam roller, a
    weighted blanket, earplugs, a smartwatch, a lightbox, a neti pot, a retainer, a lumbar cushion`,
  exposure: `asbestos, radon, pesticides, herbicides, solvents, benzene, formaldehyde, diesel exhaust, secondhand smoke,
    grain dust, sawdust, silica, lead paint, mold, hair dyes, dry-cleaning fluid, well water nitrates, arsenic, mercury,
    soldering fumes, varnish, kerosene, creosote, fertilizer, ammonia, chlorine, fiberglass, tanning beds, woodsmoke,
    printing inks, adhesives, degreasers`,
  concern: `prognosis, sleep, finances, exercise, diet, appearance, driving, lodging, supplements, sexuality,
    employment, relatives' risk, second opinions, memory, stamina, scheduling, lifting restrictions, airline travel, soy
    foods, deodorant, hot tubs, massage, dental cleanings, vaccinations, fasting, juicing, sugar, caffeine, sweeteners,
    microwaves, plastics, parabens, antiperspirants, underwires, saunas, manicures, tattoos, sunscreen, shaving,
    swimming pools, weightlifting, seatbelts, blood donation, pets, grandchildren, intimacy, wigs, eyebrows, prostheses,
    swimwear, mileage reimbursement, Medicare, Medicaid, copayments, guardianship, wills, telehealth, portal access,
    parking vouchers, interpreters, Reiki, reflexology, hypnosis, biofeedback, homeopathy, naturopathy, Ayurveda,
    ketogenic diets, veganism, alkaline water, thermography, cryoablation, proton beams, immunotherapy, liquid biopsies,
    survivorship`,
  companion: `sister, friend, niece, neighbor, partner, brother, cousin, nephew, sister-in-law, coworker, goddaughter,
    stepsister, roommate, housemate, fiance, husband, wife, spouse, boyfriend, pastor, godmother, classmate, colleague,
    stepbrother, caregiver, landlady`,
  relative: `maternal aunt, paternal aunt, sister, maternal grandmother, paternal grandmother, first cousin,
    half-sister, mother, great-aunt`,
  kinsman: `paternal uncle, maternal uncle, maternal grandfather, paternal grandfather, brother`,
  tobacco: `has never smoked, is a lifelong nonsmoker, quit smoking {5-15} years ago after {3-18} pack-years, smoked
    briefly in college, smokes {3-10} cigarettes a day`,
  alcohol: `drinks alcohol rarely, does not drink, has {2-5} glasses of wine a week, has an occasional beer, has a
    cocktail on weekends`,
  replacement: `never took hormone replacement, had no need of hormones, took Prempro for about a year, used an
    estradiol patch briefly, tried black cohosh`,
  handout: `managing fatigue, eating well, talking with children, parking, relaxation breathing, changes in body image,
    returning to employment, handwashing, caregiver respite, mindfulness meditation, dental care, disability benefits,
    copay assistance, gentle strengthening, sun protection, safe disposal of medicines, reliable websites, journaling,
    hydration, postsurgical camisoles, guided imagery, spirituality, aromatherapy`,
};
