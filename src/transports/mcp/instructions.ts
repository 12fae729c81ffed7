export const INSTRUCTIONS = `VHGENGINE writes, scores and remixes hooks: the opening lines of short videos and posts.
1. generate_hooks with a topic and a platform. Add the creator's facts or script: the best hooks are built on them, and nothing is invented. clarify "ask" says, for free, what a brief lacks.
2. Or write lines yourself, rank them with score_hooks_batch and keep them with save_hooks; the prompt write_hooks leads you through it. remix_hook gives a line new angles.
3. If a reply has a job_id, call wait_for_job.
4. After posting, call report_outcome or import_outcomes; get_insights then says what works for this audience.
For a creator or client whom you write for often, create_creator_profile keeps their voice and their results apart.
Writing and scoring cost credits (see pricing), and a failed call costs nothing. Send an idempotency_key so that a retry is free.
Scores are validated on headline A/B tests: use them to compare lines, not to forecast views.
An error is JSON, and its message says what to do next.`;
