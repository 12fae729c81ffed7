import type { Kind } from "../kind.ts";
import { APP_PARTS } from "./parts.ts";

const BUSINESS_SOFTWARE_LINES = `
warning | Don't add anything to {x} until you know what it can already do. | use what you have first
question | Are you paying for parts of {x} that nobody's ever opened? | paying for unused features?
bold_claim | {x} won't fix a messy process. It can just speed up the mess. | won't fix a messy process
callout | If your team keeps a secret spreadsheet next to {x}, ask them why. | why the secret side spreadsheet?
challenge | Could a new hire make sense of your {mod} setup without a tour? | could a new hire cope?
contrarian | Before you blame {x}, look at how it was set up. | check the setup first
how_to | How to clean up {x} without breaking what people rely on. | clean up safely
mistake | The {mod} shortcut you take in week one can be the one you live with for years. | setup shortcuts can last years
question | {pair}: which one will your team still be using next year? | which will your team use?
warning | {pair}? Price it for the team you'll have next year. | price for next year's team`;

export const BUSINESS_SOFTWARE: readonly Kind[] = [
  {
    field: "business",
    verbs: "use, set up, implement, choose",
    countable: `ERP, help desk, tech stack, ATS, HRIS, LMS, CMS, POS system, ticketing system, knowledge base,
      project management tool, intranet`,
    uncountable: `software, marketing automation, accounting software, payroll software, scheduling software,
      project management software, booking software, inventory software, HR software, invoicing software`,
    names: `Basecamp, Smartsheet, Freshdesk, Zoho, Gusto, Rippling, BambooHR, DocuSign, Okta, Mixpanel, Amplitude,
      ActiveCampaign, ConvertKit, Kajabi, WooCommerce, Google Workspace, Microsoft 365, Procore, Epic, Airtable,
      Zendesk, Intercom, Mailchimp, Klaviyo, Zapier, NetSuite, SAP, Confluence, SharePoint, Marketo, Tableau, Power BI,
      Looker, Google Analytics, GA4, Calendly, Linear, Semrush, Ahrefs, ServiceNow, Gong, n8n, Notion AI, Coda, Wrike,
      ZoomInfo, Salesloft, Braze, Brevo, Beehiiv, Hootsuite, Sprout Social, Typeform, Deel, ADP, Paychex, Expensify,
      Brex, Sage Intacct, Odoo, Dynamics 365, Power Automate, Looker Studio, Hotjar, Pendo, Gainsight, Jobber,
      ServiceTitan, Housecall Pro, HoneyBook, Dubsado, Mindbody, Clio, GoHighLevel, PagerDuty, Splunk,
      Microsoft Project, Square POS, Toast POS, Clover POS, Lightspeed, ShipStation, Gorgias, Acuity, Vagaro,
      GlossGenius, Fresha, Booksy, SimplePractice, Buildertrend, AppFolio, Buildium, Guesty, Hostaway, Follow Up Boss,
      Bill.com, Carta, Coupa, Anaplan, Culture Amp, Ashby, SuccessFactors, UKG, Outreach.io, Clari, 6sense, Clearbit,
      Lemlist, Attio, Freshsales, Help Scout, Customer.io, Iterable, Optimizely, PostHog, Metabase, Fivetran, Hightouch,
      Retool, Make.com, UiPath, Vanta, Drata, 1Password, CrowdStrike, Intune, Jamf, Canvas LMS, Google Classroom,
      Moodle, Thinkific, Skool, Ghost CMS, Workday HCM`,
    parts: APP_PARTS,
    patterns: BUSINESS_SOFTWARE_LINES,
  },
  {
    field: "business",
    verbs: "use, set up",
    names: "QuickBooks, Xero, FreshBooks",
    family: BUSINESS_SOFTWARE_LINES,
    parts: APP_PARTS,
    patterns: `
warning | {x} will let you do it wrong all year without saying a word. | wrong all year, silently
question | Does {x} match your bank account? When did you last check? | does it match the bank?
relatable | You opened {x}, saw the uncategorized pile, and closed it again. | the uncategorized pile`,
  },
  {
    field: "business",
    verbs: "use, set up, implement, choose",
    countable: "CRM",
    names: "Salesforce, HubSpot, Pipedrive",
    family: BUSINESS_SOFTWARE_LINES,
    parts: APP_PARTS,
    patterns: `
question | Do your reps use {x} to sell, or just to be left alone? | selling, or just reporting?
mistake | Every required field you add to {x} is another place to type nonsense. | fewer required fields
challenge | Search {x} for your biggest customer. How many duplicates came up? | count the duplicates`,
  },
  {
    field: "work",
    verbs: "use",
    names: "Slack, Microsoft Teams",
    family: BUSINESS_SOFTWARE_LINES,
    parts: APP_PARTS,
    patterns: `
relatable | You spent all day in {x} and can't name one thing you finished. | busy all day, nothing done
mistake | Sending "hi" on {x} and then waiting helps nobody. | never just say "hi"
question | If a decision was made in {x} last month, could you find it? | could you find that decision?`,
  },
  {
    field: "work",
    verbs: "use, set up",
    names: "Jira, Asana, ClickUp, Trello, monday.com",
    family: BUSINESS_SOFTWARE_LINES,
    parts: APP_PARTS,
    patterns: `
question | Does {x} show what your team is doing, or what they remembered to update? | real work, or just updates?
contrarian | That giant backlog in {x} isn't a plan. Delete the bottom of it. | delete the old backlog`,
  },
];
