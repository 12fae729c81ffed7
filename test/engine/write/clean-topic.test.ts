import { expect, test } from "bun:test";
import { addressOf } from "../../../src/engine/write/topic/address-of.ts";
import { cleanTopic } from "../../../src/engine/write/topic/clean-topic.ts";
import { splitAtBreak } from "../../../src/engine/write/topic/garbled.ts";

test.each([
  ["homemade dumplings 🥟🥟 #foodtok #fyp", "homemade dumplings"],
  ["#MealPrep", "meal prep"],
  ["tips for #freelancers", "tips for freelancers"],
  ["WHY IS RENT SO HIGH???", "why is rent so high?"],
  ["HOW TO START AN LLC", "how to start an LLC"],
  ["How To Repot A Monstera", "how to repot a monstera"],
  ["HOW MUCH DOES A ROOF COST", "how much does a roof cost"],
  ["wut 2 eat b4 a run", "what to eat before a run"],
  ["Olive oil", "olive oil"],
  ["hubspot vs salesforce", "HubSpot vs Salesforce"],
  ["iphone photography lol", "iPhone photography"],
  ["the Byzantine Empire", "the Byzantine Empire"],
  ["terraform modules", "Terraform modules"],
  ["home made pasta evry week", "homemade pasta every week"],
  ["GET RID OF FRUIT FLYS", "get rid of fruit flies"],
  ["easy lunchs", "easy lunches"],
  ["toddler wont eat peas help!!", "toddler won't eat peas"],
  ["Elden Ring", "Elden Ring"],
  ["Slack is ruining your focus", "Slack is ruining your focus"],
  ["cutting your team some slack", "cutting your team some slack"],
  ["how 2 fix a leaky fawcet", "how to fix a leaky faucet"],
  ["r u drinking enough water", "are you drinking enough water"],
  ["a video about C# for beginners", "C# for beginners"],
  ["the 401(k) match", "the 401(k) match"],
  ["curly hair routeen for lazy ppl", "curly hair routine for lazy people"],
  ["subsitute teacher storytime lmaooo", "substitute teacher stories"],
  ["bass fishin from the bank no boat", "bass fishing from the bank with no boat"],
  ["cheep meal prep 4 night shift", "cheap meal prep for the night shift"],
  ["ok so basically compound intrest", "compound interest"],
  ["hot take: tipping is out of control", "tipping is out of control"],
  ["dog wont stop barkin wtf helppp", "dog won't stop barking"],
  ["changing break pads", "changing brake pads"],
  ["Morgage rates", "mortgage rates"],
  ["mealprep for weightloss", "meal prep for weight loss"],
  ["masters degree worth it or nah", "is a master's degree worth it"],
  ["hair growth oil does it work", "does hair growth oil work"],
  ["surf lessons wat to expect", "surf lessons: what to expect"],
  ["apartment hunting nyc", "apartment hunting in NYC"],
  ["blender retopology", "Blender retopology"],
  ["how price handmade jewelry", "how to price handmade jewelry"],
  ["how change happens", "how change happens"],
  ["storytime boss found my tiktok", "my boss found my TikTok"],
  ["storytime fell asleep on zoom", "I fell asleep on Zoom"],
  ["bucket hat to big?? help", "bucket hat too big?"],
  ["{topic} <b>bold</b>", "topic b bold /b"],
])("%s is read as %s", (typed, meant) => {
  expect(cleanTopic(typed).text).toBe(meant);
});

test.each([
  "asking for help",
  "does therapy help",
  "the Victorian era",
  "starting a travel vlog",
  "becoming an RN",
  "trying too hard",
  "the big 4 accounting firms",
  "saying no to clients",
  "teaching kids how to read",
  "kids copy what you do",
  "what is a credit freeze?",
  "noise cancelling headphones",
  "collage art",
  "old laptops at the office",
  "massage therapist rebooking",
  "how to potty train in a weekend",
  "Google Ads for a law firm",
  "the Jones Act",
])("%s only looks sloppy", (topic) => {
  expect(cleanTopic(topic).text).toBe(topic);
});

test.each([
  ["dog grooming at home doodle", "dog grooming at home"],
  ["garage gym flooring cheap", "garage gym flooring"],
  ["grocery haul Aldi family of 5", "grocery haul"],
  ["switching careers at 35 scared", "switching careers at 35"],
  ["phone addiction ruining my life", "phone addiction"],
  ["small business tax deductions", "small business tax deductions"],
  ["credit card rewards programs", "credit card rewards programs"],
  ["keeping cut flowers fresh", "keeping cut flowers fresh"],
  ["gifts for new moms under $50", "gifts for new moms under $50"],
])("the sure part of %s is %s", (phrase, sure) => {
  expect(splitAtBreak(phrase)[0]).toBe(sure);
});

test("a clear misspelling is mended and reported", () => {
  expect(cleanTopic("beginer gardning")).toEqual({
    text: "beginner gardening",
    corrections: [
      ["beginer", "beginner"],
      ["gardning", "gardening"],
    ],
  });
});

test.each(["creatine", "varroa", "birria", "bokashi", "biochar", "gochujang", "kanban", "tamagoyaki", "zettelkasten"])(
  "the rare word %s is not respelled",
  (word) => {
    expect(cleanTopic(word).corrections).toEqual([]);
  },
);

test("a spelling that the creator's own material uses is kept", () => {
  expect(cleanTopic("resturant", "Our app is called resturant.").text).toBe("resturant");
});

test.each([
  ["Home cooks", "home cooks"],
  ["B2B revenue teams", "B2B revenue teams"],
  ["people who were just diagnosed", "if you were just diagnosed"],
  ["people selling their first home", "if you're selling your first home"],
  ["nurses 25-40 interested in skincare", "nurses"],
  ["landlords with one or two units", "landlords"],
  ["everyone", undefined],
  ["people", undefined],
])("the audience %s is addressed as %s", (audience, address) => {
  expect(addressOf(audience)).toBe(address);
});
