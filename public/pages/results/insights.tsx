import type { VNode } from "preact";
import type { Reply } from "../../api/call.ts";
import { Bar } from "../../hooks/score.tsx";
import { Badge, Facts } from "../../parts/facts.tsx";
import { Panel } from "../../parts/page.tsx";
import { hookLink } from "../../shell/route.ts";
import { counted, figure, multiple, percent, spelledOut } from "../../text/format.ts";
import { archetypeName, PLATFORM_NAMES } from "../../text/labels.ts";
import { LiftChart } from "./lift-chart.tsx";

type Study = Reply<"GET /v1/insights">;

function PersonalModel({ insights }: { insights: Study }): VNode {
  const { active, reason, accuracy, base_accuracy: base, backtest_posts: tested } = insights.personal_model;
  const state = <Badge tone={active ? "good" : undefined}>{active ? "On" : "Off"}</Badge>;
  return (
    <Panel title="Your personal score" actions={state}>
      <p>{reason}</p>
      {accuracy !== null && base !== null && (
        <Facts
          look="strip"
          of={{
            "Personal score": `${percent(accuracy)} of pairs right`,
            "General score": `${percent(base)} of pairs right`,
            "Tested on": counted(tested, "later post"),
          }}
        />
      )}
    </Panel>
  );
}

function Standouts({ title, posts, tone }: { title: string; posts: Study["best_hooks"]; tone: "good" | "bad" }): VNode {
  return (
    <Panel title={title} about={posts.length > 0 ? "Against your typical post at the time." : "None stands out yet."}>
      <ol class="standouts">
        {posts.map(({ hook_id, text, views, lift }) => (
          <li key={hook_id}>
            <a class="plain-link" href={hookLink(hook_id)} dir="auto">
              {text}
            </a>
            <Badge tone={tone}>{multiple(lift)}</Badge>
            <small>{counted(views, "view")}</small>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function TooFew({ insights: { posts, posts_needed: needed, platform } }: { insights: Study }): VNode {
  return (
    <Panel title={`${counted(needed, "more post")} to go`}>
      <Bar percent={(100 * posts) / (posts + needed)} />
      <p class="quiet">
        You have {figure(posts)} of the {figure(posts + needed)} posts on {PLATFORM_NAMES[platform]} that it takes to
        tell a pattern from luck. Import a longer period, or report outcomes in the Library.
      </p>
    </Panel>
  );
}

export function Insights({ insights }: { insights: Study }): VNode {
  const { score_accuracy: ordered } = insights;
  const accuracy = ordered && (
    <>
      {percent(ordered.accuracy)}
      <small>
        {percent(ordered.low)} to {percent(ordered.high)}; chance is 50%
      </small>
    </>
  );
  return (
    <>
      {insights.enough_data ? (
        <Facts
          look="tiles"
          of={{
            [`${PLATFORM_NAMES[insights.platform]} posts studied`]: figure(insights.posts),
            "Compared by": spelledOut(insights.metric),
            "How often the score picks the better of two": accuracy,
          }}
        />
      ) : (
        <TooFew insights={insights} />
      )}
      <PersonalModel insights={insights} />
      {insights.enough_data && (
        <>
          <p class="quiet small">
            Dot: how a group did against your other posts. Bar: its 95% range. Grey could be luck. These are patterns,
            not proven causes.
          </p>
          <div class="two-columns">
            <div class="stack fill">
              <LiftChart title="Angles" groups={insights.archetypes} nameOf={archetypeName} />
              <LiftChart title="Length" groups={insights.lengths} nameOf={spelledOut} />
            </div>
            <LiftChart title="Words" groups={insights.words} nameOf={(word) => `“${word}”`} />
          </div>
        </>
      )}
      {insights.best_hooks.length + insights.worst_hooks.length > 0 && (
        <div class="two-columns">
          <Standouts title="Best hooks" posts={insights.best_hooks} tone="good" />
          <Standouts title="Worst hooks" posts={insights.worst_hooks} tone="bad" />
        </div>
      )}
    </>
  );
}
