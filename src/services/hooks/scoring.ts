import { SCORER_VERSION } from "../../engine/score/scale.ts";
import type { Platform, ScoreContext } from "../../engine/vocabulary.ts";
import type { Db } from "../../store/store.ts";
import { findPersonalModel } from "../outcomes/personal-models.ts";

export interface ContextFields {
  topic?: string;
  platform?: Platform;
  facts?: readonly string[];
  script?: string;
  avoid?: readonly string[];
  profile_id?: string;
  personalize?: boolean;
}

/** What every reply with scores says of them. */
export interface ScorerStamp {
  scorer_version: string;
  personalized: boolean;
}

export interface Scoring {
  context: ScoreContext;
  profileId?: string;
  stamp: ScorerStamp;
}

/** The one way from a caller's fields, already filled from their profile, to a score's context. */
export function scoringFor(db: Db, accountId: string, fields: ContextFields): Scoring {
  const { topic, platform = "other", facts, script, avoid, profile_id: profileId } = fields;
  const personal = fields.personalize === false ? undefined : findPersonalModel(db, accountId, profileId, platform);
  return {
    context: { topic, platform, facts, script, avoid, personal },
    profileId,
    stamp: {
      scorer_version: personal ? `${SCORER_VERSION}+p.${personal.version}` : SCORER_VERSION,
      personalized: personal !== undefined,
    },
  };
}
