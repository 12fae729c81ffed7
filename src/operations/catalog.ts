import { deleteAccount } from "./accounts/delete-account.ts";
import { getAccount } from "./accounts/get-account.ts";
import { signup } from "./accounts/signup.ts";
import { adminCreateAccount } from "./admin/create-account.ts";
import { adminGetStatus } from "./admin/get-status.ts";
import { adminGrantCredits } from "./admin/grant-credits.ts";
import { adminIssueKey } from "./admin/issue-key.ts";
import { adminListAccounts } from "./admin/list-accounts.ts";
import { adminReplaceKey } from "./admin/replace-admin-key.ts";
import { adminTakeBackup } from "./admin/take-backup.ts";
import { adminUpdateAccount } from "./admin/update-account.ts";
import { addCredits } from "./credits/add-credits.ts";
import { createCheckout } from "./credits/create-checkout.ts";
import { getUsage } from "./credits/get-usage.ts";
import { pricing } from "./credits/pricing.ts";
import type { Operation } from "./define.ts";
import { exportUsage } from "./exports/export-usage.ts";
import { deleteHook } from "./hooks/delete-hook.ts";
import { generateHooks } from "./hooks/generate-hooks.ts";
import { generateHooksBatch } from "./hooks/generate-hooks-batch.ts";
import { getEstimates } from "./hooks/get-estimates.ts";
import { getHook } from "./hooks/get-hook.ts";
import { listArchetypes } from "./hooks/list-archetypes.ts";
import { listHooks } from "./hooks/list-hooks.ts";
import { remixHook } from "./hooks/remix-hook.ts";
import { saveHooks } from "./hooks/save-hooks.ts";
import { scoreHook } from "./hooks/score-hook.ts";
import { scoreHooksBatch } from "./hooks/score-hooks-batch.ts";
import { cancelJob } from "./jobs/cancel-job.ts";
import { getJob } from "./jobs/get-job.ts";
import { listJobs } from "./jobs/list-jobs.ts";
import { startGenerateJob } from "./jobs/start-generate-job.ts";
import { waitForJob } from "./jobs/wait-for-job.ts";
import { createKey } from "./keys/create-key.ts";
import { listKeys } from "./keys/list-keys.ts";
import { revokeKey } from "./keys/revoke-key.ts";
import { updateKey } from "./keys/update-key.ts";
import { deleteOutcomes } from "./outcomes/delete-outcomes.ts";
import { getInsights } from "./outcomes/get-insights.ts";
import { importOutcomes } from "./outcomes/import-outcomes.ts";
import { listOutcomes } from "./outcomes/list-outcomes.ts";
import { reportOutcome } from "./outcomes/report-outcome.ts";
import { createCreatorProfile } from "./profiles/create-creator-profile.ts";
import { deleteCreatorProfile } from "./profiles/delete-creator-profile.ts";
import { getCreatorProfile } from "./profiles/get-creator-profile.ts";
import { listCreatorProfiles } from "./profiles/list-creator-profiles.ts";
import { updateCreatorProfile } from "./profiles/update-creator-profile.ts";
import { deleteWebhook } from "./webhooks/delete-webhook.ts";
import { getWebhook } from "./webhooks/get-webhook.ts";
import { listWebhookDeliveries } from "./webhooks/list-webhook-deliveries.ts";
import { redriveWebhookDelivery } from "./webhooks/redrive-webhook-delivery.ts";
import { setWebhook } from "./webhooks/set-webhook.ts";

/** The daily work comes first, for clients that take only the first forty tools. */
const OPERATIONS = [
  generateHooks,
  generateHooksBatch,
  remixHook,
  scoreHook,
  scoreHooksBatch,
  saveHooks,
  listArchetypes,
  getHook,
  listHooks,
  deleteHook,
  startGenerateJob,
  getJob,
  waitForJob,
  listJobs,
  cancelJob,
  reportOutcome,
  importOutcomes,
  listOutcomes,
  deleteOutcomes,
  getInsights,
  createCreatorProfile,
  getCreatorProfile,
  listCreatorProfiles,
  updateCreatorProfile,
  deleteCreatorProfile,
  signup,
  getAccount,
  pricing,
  getEstimates,
  getUsage,
  exportUsage,
  addCredits,
  createCheckout,
  createKey,
  listKeys,
  updateKey,
  revokeKey,
  setWebhook,
  getWebhook,
  deleteWebhook,
  listWebhookDeliveries,
  redriveWebhookDelivery,
  deleteAccount,
  adminCreateAccount,
  adminGetStatus,
  adminGrantCredits,
  adminIssueKey,
  adminListAccounts,
  adminReplaceKey,
  adminTakeBackup,
  adminUpdateAccount,
] as const;

/** Every route, with the types of its input and reply. */
export type Api = NonNullable<(typeof OPERATIONS)[number]["wire"]>;

export const CATALOG: readonly Operation[] = OPERATIONS;
export const TOOLS: readonly Operation[] = CATALOG.filter(({ access }) => access !== "operator");
