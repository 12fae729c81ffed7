import { KINDS } from "./all-kinds.ts";
import type { Kind } from "./kind.ts";

/** For each side that lines can speak to, the audiences who stand across from it. */
const ACROSS_FROM: Record<NonNullable<Kind["side"]>, RegExp> = {
  customer:
    /\b(?:plumber|electrician|roofer|contractor|installer|tech|technician|mechanic|detailer|apprentice|tradesperson|stylist|barber|esthetician|artist|groomer|vet|dentist|hygienist|doctor|clinician|physio|therapist|pharmacist|realtor|agent|landlord|planner|vendor|provider|producer|(?:shop|salon|clinic|daycare) owner)s\b/i,
  employee: /\b(?:(?:manager|owner|founder|employer|recruiter|leader|executive)s|HR)\b/i,
  teacher: /\b(?:parent|student)s\b/i,
};

const SIDES = new Map(
  KINDS.filter(({ side }) => side).flatMap(({ side, patterns, family = patterns }) =>
    [patterns, family].map((set) => [set, side] as const),
  ),
);

/** Whether a set of patterns speaks to the audience's customers, staff or teachers, and not to the audience. */
export function facesAwayFrom(audience: string, patterns: string): boolean {
  const side = SIDES.get(patterns);
  return side !== undefined && ACROSS_FROM[side].test(audience);
}
