import type { Kind } from "../kind.ts";
import { SKILL_LINES } from "./families.ts";

const PHOTOGRAPHY_LINES = `
mistake | When you {do}, one small change can save the shot. | save the shot
contrarian | You may not need a better camera to {do}. Start with this. | not the camera
question | Trying to {do}? Get the light right first. | find the light first
contrarian | A better camera won't fix your {unit}. Better light will. | light beats gear
question | Why [does|do] your {unit} look flat when the real thing looked incredible? | why it looks flat
mistake | Shooting everything from eye level is what makes your {unit} look like everyone's. | get off eye level
how_to | How to {do} without overthinking the settings. | don't overthink the settings
challenge | Check the edges of your frame. That's where your {unit} [goes|go] wrong. | check the edges
curiosity_gap | The quickest fix for your {unit} is free: move your feet. | move your feet
warning | Want to {do}? Try this before you spend anything more. | try this before buying`;

export const VISUAL_ARTS: readonly Kind[] = [
  {
    field: "creative",
    verbs: "learn, start, get into, improve, take, shoot",
    actions: `photograph, take better photos, take photos, take better pictures, take a good photo, take pictures,
      take portraits, take product, take headshots, take better portraits, take better selfies, take better iphone,
      take better phone, take better product, shoot portraits, shoot in manual, shoot in low, shoot at night,
      shoot weddings, shoot a wedding, shoot landscapes, shoot wildlife, shoot product, shoot food, shoot street,
      take good photos, take good pictures, take better food, take better travel, take better pet, take food photos,
      take better family`,
    uncountable: `photography, photos, portraits, astrophotography, headshots, phone photos, long exposures, selfies,
      posing, product photos, family photos, food photos, travel photos, pet photos, profile photos, iPhone photos,
      night photos, portrait photos`,
    family: SKILL_LINES,
    patterns: PHOTOGRAPHY_LINES,
  },
  {
    field: "creative",
    verbs: "shoot, start, try",
    actions: "shoot film, shoot on film, shoot 35mm",
    uncountable: "film photography, analog photography, 35mm film",
    family: PHOTOGRAPHY_LINES,
    patterns: `
relatable | With {topic}, you pay for every mistake and find out a week later. | every mistake costs money
curiosity_gap | {topic} [makes|make] you slow down, and that's why the pictures get better. | slowing down helps
question | Want to {do}? Here's how not to waste your first roll. | save your first roll
mistake | When you {do}, you find out about your mistakes a week later. Avoid these. | avoid these mistakes`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve, shoot",
    actions: `film, edit videos, edit a video, edit reels, shoot video, film yourself, record a video, talk to camera,
      edit wedding videos, edit youtube, edit short, edit vlogs, film interviews, film an interview`,
    uncountable: "videography, filmmaking, video editing, cinematography, video production, mobile filmmaking",
    family: SKILL_LINES,
    patterns: `
how_to | How to {do} so people watch to the end. | keep them to the end
question | Trying to {do}? Where would you scroll away? | where would you scroll?
curiosity_gap | When you {do}, what you cut matters more than what you add. | cutting beats adding
contrarian | Fancy transitions won't make you better at {topic}. Cutting the boring part will. | cut the boring part
mistake | The hardest lesson in {topic} is cutting the shot you worked hardest on. | cut your favorite shot
curiosity_gap | Good {bare} [is|are] invisible. Here's how to start seeing it. | learn to see it
challenge | Watch your work on mute. It's the fastest lesson in {topic}. | watch it on mute
mistake | When you {do}, the first few seconds are usually the ones to cut. | cut the first seconds
contrarian | You don't need better gear to {do}. Fix this first. | fix this first`,
  },
  {
    field: "creative",
    unchosen: true,
    verbs: "use, understand, learn",
    countable: `font, prologue, plot twist, jump cut, color palette, wireframe, match cut, J-cut, L-cut, montage,
      establishing shot, Dutch angle, dolly zoom, key change, flashback, red herring, inciting incident, color wheel,
      vanishing point`,
    uncountable: `aperture, shutter speed, white balance, depth of field, golden hour, natural light, focal length, ISO,
      the rule of thirds, b-roll, reverb, EQ, rhythm, kerning, film grain, bokeh, autotune, cold opens, leading lines,
      voiceovers, subtitles, captions, syncopation, white space, negative space, color theory, shading,
      visual hierarchy, foreshadowing, point of view, typography, color grading, font pairing, manual mode,
      the exposure triangle, RAW files, flash photography, off-camera flash, three-point lighting, frame rates, LUTs,
      camera angles, camera movement, sidechain compression, audio compression, symmetry, line weight, tonal values,
      show don't tell, character arcs, story structure, subtext, cliffhangers, metaphors, unreliable narrators, tropes,
      rhyme schemes, melody, song structure, ~composition, ~lighting, ~perspective, ~proportions, ~texture, ~anatomy,
      ~dynamics, ~tone, ~phrasing, sound effects, special effects, visual effects, practical effects`,
    patterns: `
mistake | Nothing gives away a beginner faster than guessing at {many}. | the beginner giveaway
question | Did you choose your {unit}, or did [it|they] just happen? | chosen, or an accident?
callout | If your work feels slightly off and you can't say why, look at {many}. | why your work feels off
comparison | Change nothing but the {unit}, and see how different it feels. | one change, a different piece
myth | Which rules about {many} should you learn, and which should you break? | which rules to break`,
  },
  {
    field: "creative",
    verbs: "make, build, write, create, plan",
    countable: `setlist, mood board, shot list, plot outline, storyboard, character sheet, beat sheet, creative brief,
      design brief, lookbook, story bible, demo reel, showreel, artist statement`,
    patterns: `
contrarian | Your {unit} gets better when you start cutting things. | start cutting
question | Could someone else look at your {unit} and see what you're going for? | is the idea clear?
mistake | An easy mistake with {one} is trying to fit everything in. | don't fit everything in
how_to | How to put together {one} without overthinking it. | don't overthink it
relatable | You've been "almost done" with your {unit} for weeks. | almost done, for weeks`,
  },
  {
    field: "creative",
    verbs: "learn, start, improve",
    uncountable: "graphic design, poster design, layout design, brand design, presentation design",
    family: SKILL_LINES,
    patterns: `
mistake | If everything's bold, nothing is. That's lesson one in {topic}. | not everything can be bold
contrarian | The fastest way to improve your {unit} is to delete something. | delete something
challenge | Squint at your work. Whatever you see first is what your {unit} is really saying. | try the squint test
question | Why [does|do] your {unit} look homemade? Start with the spacing. | check the spacing
curiosity_gap | Good {bare} [looks|look] like taste. Most of it is lining things up. | it's mostly alignment`,
  },
];
