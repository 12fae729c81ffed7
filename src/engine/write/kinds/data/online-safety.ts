import type { Kind } from "../kind.ts";

const SECURITY_LINES = `
list | If you only do one thing about {many} today, start here. | one thing to do today
how_to | How to think about {many} without becoming paranoid. | careful, not paranoid
curiosity_gap | With {many}, the weak point is often a busy person in a hurry. | the weak point is hurry
warning | The worst day to learn about {many} is the day something goes wrong. | learn before something goes wrong
question | Think you're too careful to worry about {many}? What about when you're tired and rushed? | careful even when tired?
myth | "Nobody would bother with me" is a bad reason to ignore {many}. | anyone can be a target`;

export const ONLINE_SAFETY: readonly Kind[] = [
  {
    field: "tech",
    verbs: "use, set up, spot, avoid, protect",
    countable: "VPN, data breach, firewall, antivirus, security key",
    uncountable: `cybersecurity, ransomware, privacy, encryption, online safety, online privacy, data privacy, malware,
      spyware, SIM swapping, public Wi-Fi, data brokers, parental controls, digital footprint, credit freezes,
      security awareness, cloud security, network security, digital privacy, internet privacy, email security,
      website security`,
    patterns: SECURITY_LINES,
  },
  {
    unchosen: true,
    verbs: "spot, avoid, recognize, report",
    countable: "scam, phishing email, scam call, scam text, deepfake, pyramid scheme, Ponzi scheme, robocall, MLM",
    uncountable: "phishing, fraud, social engineering, catfishing, identity theft",
    patterns: `
myth | Smart people fall for {many}. All it takes is a busy day. | smart people fall too
curiosity_gap | {many} can work by rushing you. Slow down and check. | the rush is the trick
warning | If it has to happen right now, stop. That's how {many} [gets|get] you. | urgency is the warning
how_to | How to explain {many} to someone who thinks they'd never fall for it. | for people who'd "never"
challenge | Think you'd spot {one}? Try it when you're tired. | would you spot it tired?`,
  },
  {
    field: "tech",
    verbs: "use, set up, choose, create",
    countable: "password manager, password, passkey",
    uncountable: "two-factor authentication, 2FA, MFA, multi-factor authentication, 2-factor authentication",
    family: SECURITY_LINES,
    patterns: `
callout | If one login unlocks your whole life, we need to talk about {many}. | one login, whole life
contrarian | Being clever won't keep your accounts safe. Start with {many}. | clever won't save you
question | If someone got into your email, what else could they open? Let's talk {many}. | what else would open?
warning | With {many}, start with your email. It can reset your other accounts. | protect your email first`,
  },
  {
    field: "tech",
    verbs: "set up, make",
    actions: "back up your",
    countable: "backup, cloud backup, data backup, photo backup",
    patterns: `
question | If everything died tonight, what would you lose? Here's how to {do}. | what would you lose?
how_to | How to {do} automatically, so you don't have to remember. | make it automatic
warning | Everyone learns to {do} the day after they needed to. | don't learn a day late
mistake | When you {do}, check that you can get things back. | test the restore
question | If your laptop died right now, would your {unit} save you? | what if it died now?
bold_claim | {one} you've never restored is just a hope. | untested means unproven
how_to | Set up {many} once, so you never have to remember again. | set it and forget it
warning | Everyone gets serious about {many} the day after they needed one. | don't learn a day late
myth | Syncing isn't the same as {one}. It copies your mistakes too. | syncing isn't backing up`,
  },
];
