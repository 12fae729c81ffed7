CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text,
	`balance` integer DEFAULT 0 NOT NULL,
	`unlimited` integer NOT NULL,
	`created_at` integer NOT NULL,
	`suspended_at` integer,
	`deleted_at` integer,
	CONSTRAINT "balance_not_negative" CHECK("accounts"."balance" >= 0)
);
--> statement-breakpoint
CREATE TABLE `api_keys` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`account_id` text NOT NULL,
	`hash` text NOT NULL,
	`prefix` text NOT NULL,
	`name` text NOT NULL,
	`scopes` text NOT NULL,
	`daily_credit_cap` integer,
	`created_at` integer NOT NULL,
	`revoked_at` integer,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_hash_unique` ON `api_keys` (`hash`);--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_by_prefix` ON `api_keys` (`account_id`,`prefix`);--> statement-breakpoint
CREATE TABLE `installation` (
	`owner_account_id` text PRIMARY KEY NOT NULL,
	`admin_key_hash` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `signups` (
	`retry_hash` text PRIMARY KEY NOT NULL,
	`input_hash` text NOT NULL,
	`salt` text NOT NULL,
	`account_id` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `daily_usage` (
	`account_id` text NOT NULL,
	`key_prefix` text NOT NULL,
	`day` integer NOT NULL,
	`operation` text NOT NULL,
	`calls` integer NOT NULL,
	`cost` integer NOT NULL,
	PRIMARY KEY(`account_id`, `key_prefix`, `day`, `operation`)
);
--> statement-breakpoint
CREATE TABLE `holds` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`key_prefix` text NOT NULL,
	`amount` integer NOT NULL,
	`job_id` text,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `holds_jobId_unique` ON `holds` (`job_id`);--> statement-breakpoint
CREATE INDEX `holds_by_account` ON `holds` (`account_id`);--> statement-breakpoint
CREATE TABLE `ledger` (
	`seq` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`reference` text NOT NULL,
	`kind` text NOT NULL,
	`operation` text NOT NULL,
	`key_prefix` text,
	`request_id` text NOT NULL,
	`cost` integer NOT NULL,
	`delta` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ledger_reference_unique` ON `ledger` (`reference`);--> statement-breakpoint
CREATE INDEX `ledger_by_account` ON `ledger` (`account_id`);--> statement-breakpoint
CREATE INDEX `ledger_by_request` ON `ledger` (`request_id`);--> statement-breakpoint
CREATE TABLE `replays` (
	`account_id` text NOT NULL,
	`key` text NOT NULL,
	`input_hash` text NOT NULL,
	`hold_id` text,
	`reply` text,
	`job_id` text,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`account_id`, `key`),
	FOREIGN KEY (`hold_id`) REFERENCES `holds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `replays_by_hold` ON `replays` (`hold_id`) WHERE "replays"."hold_id" is not null;--> statement-breakpoint
CREATE INDEX `replays_by_job` ON `replays` (`job_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `request_tags` (
	`account_id` text NOT NULL,
	`tag` text NOT NULL,
	`request_id` text NOT NULL,
	PRIMARY KEY(`account_id`, `tag`, `request_id`)
);
--> statement-breakpoint
CREATE INDEX `request_tags_by_request` ON `request_tags` (`request_id`);--> statement-breakpoint
CREATE TABLE `erasures` (
	`account_id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `hook_sources` (
	`id` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`material` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `hook_sources_by_account` ON `hook_sources` (`account_id`);--> statement-breakpoint
CREATE TABLE `hooks` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`account_id` text NOT NULL,
	`profile_id` text,
	`request_id` text NOT NULL,
	`text` text NOT NULL,
	`archetype` text NOT NULL,
	`overlay` text NOT NULL,
	`assessment` text NOT NULL,
	`scorer_version` text NOT NULL,
	`personalized` integer NOT NULL,
	`mode` text NOT NULL,
	`platform` text NOT NULL,
	`topic` text,
	`source_id` integer,
	`parent_hook_id` text,
	`prompt_version` text,
	`reason` text,
	`created_at` integer NOT NULL,
	`expires_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `hooks_id_unique` ON `hooks` (`id`);--> statement-breakpoint
CREATE INDEX `hooks_by_account` ON `hooks` (`account_id`);--> statement-breakpoint
CREATE INDEX `hooks_by_request` ON `hooks` (`request_id`);--> statement-breakpoint
CREATE INDEX `hooks_by_topic` ON `hooks` (`account_id`,lower(topic));--> statement-breakpoint
CREATE INDEX `hooks_by_source` ON `hooks` (`source_id`) WHERE "hooks"."source_id" is not null;--> statement-breakpoint
CREATE INDEX `hooks_by_expiry` ON `hooks` (`expires_at`) WHERE "hooks"."expires_at" is not null;--> statement-breakpoint
CREATE TABLE `job_checkpoints` (
	`job_id` text NOT NULL,
	`position` integer NOT NULL,
	`written` text NOT NULL,
	PRIMARY KEY(`job_id`, `position`),
	FOREIGN KEY (`job_id`) REFERENCES `job_plans`(`job_id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `job_plans` (
	`job_id` text PRIMARY KEY NOT NULL,
	`plan` text NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `jobs` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`account_id` text NOT NULL,
	`key_prefix` text NOT NULL,
	`request_id` text NOT NULL,
	`operation` text NOT NULL,
	`topic` text NOT NULL,
	`topic_count` integer NOT NULL,
	`status` text NOT NULL,
	`turn` integer NOT NULL,
	`needs_model` integer NOT NULL,
	`attempts` integer NOT NULL,
	`stage` text NOT NULL,
	`progress_pct` integer NOT NULL,
	`created_at` integer NOT NULL,
	`started_at` integer,
	`finished_at` integer,
	`error` text,
	`result` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_id_unique` ON `jobs` (`id`);--> statement-breakpoint
CREATE INDEX `jobs_by_account` ON `jobs` (`account_id`);--> statement-breakpoint
CREATE INDEX `jobs_by_account_status` ON `jobs` (`account_id`,`status`);--> statement-breakpoint
CREATE INDEX `jobs_by_turn` ON `jobs` (`status`,`turn`);--> statement-breakpoint
CREATE INDEX `jobs_by_finish` ON `jobs` (`finished_at`) WHERE "jobs"."finished_at" is not null;--> statement-breakpoint
CREATE TABLE `workers` (
	`id` text PRIMARY KEY NOT NULL,
	`only_account_id` text,
	`has_model` integer NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `orders` (
	`id` text PRIMARY KEY NOT NULL,
	`checkout_id` text NOT NULL,
	`account_id` text NOT NULL,
	`key_prefix` text NOT NULL,
	`request_id` text NOT NULL,
	`credits` integer NOT NULL,
	`usd_cents` integer NOT NULL,
	`state` text NOT NULL,
	`created_at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `orders_checkoutId_unique` ON `orders` (`checkout_id`);--> statement-breakpoint
CREATE INDEX `orders_unpaid` ON `orders` (`created_at`) WHERE "orders"."state" <> 'paid';--> statement-breakpoint
CREATE TABLE `daily_reports` (
	`account_id` text PRIMARY KEY NOT NULL,
	`day` integer NOT NULL,
	`reports` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `imports` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`request_id` text NOT NULL,
	`profile_ids` text NOT NULL,
	`status` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `imports_by_account` ON `imports` (`account_id`,`status`);--> statement-breakpoint
CREATE TABLE `outcomes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`account_id` text NOT NULL,
	`profile_id` text NOT NULL,
	`hook_id` text NOT NULL,
	`platform` text NOT NULL,
	`post_key` text,
	`url` text,
	`posted_at` integer,
	`views` integer,
	`likes` integer,
	`retention_pct` real,
	`retention_metric` text,
	`reports` integer NOT NULL,
	`import_id` text,
	`changed_by` text,
	`before` text,
	`dated_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outcomes_id_unique` ON `outcomes` (`id`);--> statement-breakpoint
CREATE INDEX `outcomes_by_account` ON `outcomes` (`account_id`);--> statement-breakpoint
CREATE INDEX `outcomes_by_hook` ON `outcomes` (`hook_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `outcomes_by_post` ON `outcomes` (`account_id`,`profile_id`,`post_key`);--> statement-breakpoint
CREATE INDEX `outcomes_by_date` ON `outcomes` (`account_id`,`profile_id`,`platform`,`dated_at`) WHERE "outcomes"."views" is not null;--> statement-breakpoint
CREATE INDEX `outcomes_by_import` ON `outcomes` (`import_id`) WHERE "outcomes"."import_id" is not null;--> statement-breakpoint
CREATE INDEX `outcomes_by_change` ON `outcomes` (`changed_by`) WHERE "outcomes"."changed_by" is not null;--> statement-breakpoint
CREATE TABLE `personal_models` (
	`account_id` text NOT NULL,
	`profile_id` text NOT NULL,
	`platform` text NOT NULL,
	`weights` text NOT NULL,
	`best_hook_ids` text NOT NULL,
	PRIMARY KEY(`account_id`, `profile_id`, `platform`)
);
--> statement-breakpoint
CREATE TABLE `profile_versions` (
	`profile_id` text NOT NULL,
	`version` integer NOT NULL,
	`voice` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`profile_id`, `version`),
	FOREIGN KEY (`profile_id`) REFERENCES `profiles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `profiles` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`account_id` text NOT NULL,
	`version` integer NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `profiles_id_unique` ON `profiles` (`id`);--> statement-breakpoint
CREATE INDEX `profiles_by_account` ON `profiles` (`account_id`);--> statement-breakpoint
CREATE TABLE `waits` (
	`seq` integer PRIMARY KEY NOT NULL,
	`writer` text NOT NULL,
	`ms` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `waits_by_writer` ON `waits` (`writer`);--> statement-breakpoint
CREATE TABLE `deliveries` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`account_id` text NOT NULL,
	`event_type` text NOT NULL,
	`body` text NOT NULL,
	`status` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`last_status_code` integer,
	`error` text,
	`created_at` integer NOT NULL,
	`next_attempt_at` integer,
	`ended_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `deliveries_id_unique` ON `deliveries` (`id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_account` ON `deliveries` (`account_id`);--> statement-breakpoint
CREATE INDEX `deliveries_by_account_status` ON `deliveries` (`account_id`,`status`);--> statement-breakpoint
CREATE INDEX `deliveries_waiting` ON `deliveries` (`account_id`,`next_attempt_at`) WHERE "deliveries"."next_attempt_at" is not null;--> statement-breakpoint
CREATE INDEX `deliveries_by_end` ON `deliveries` (`ended_at`) WHERE "deliveries"."ended_at" is not null;--> statement-breakpoint
CREATE TABLE `webhooks` (
	`account_id` text PRIMARY KEY NOT NULL,
	`url` text NOT NULL,
	`secret` text NOT NULL,
	`created_at` integer NOT NULL,
	`last_delivery_at` integer,
	`last_delivery_status` text
);
