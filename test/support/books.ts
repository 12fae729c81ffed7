/** Each query finds the rows that break one promise about money and work. */
const BROKEN = {
  "the balance is the ledger's sum, and not negative":
    "select id from accounts a where balance < 0 or balance != (select total(delta) from ledger where account_id = a.id)",
  "holds are covered by the balance":
    "select id from accounts a where not unlimited and balance < (select total(amount) from holds where account_id = a.id)",
  "daily usage is the ledger's sum":
    "select id from accounts a where (select total(cost) from daily_usage where account_id = a.id) != (select total(cost) from ledger where account_id = a.id)",
  "stored hooks have one charge, of a credit each": `select request_id from hooks h group by request_id
    having (select json_group_array(cost) from ledger where request_id = h.request_id) != json_array(count(*))`,
  "a charge for hooks has them stored": `select request_id from ledger l where kind = 'charge' and operation != 'score_hook'
    and not exists (select 1 from hooks where request_id = l.request_id)`,
  "only a job that succeeded was charged, and by what it says": `select id from jobs j
    where (select total(cost) from ledger where request_id = j.request_id) != coalesce(result ->> 'credits_charged', 0)
    or (status = 'succeeded') != (result is not null)`,
  "a job has a hold exactly while it runs":
    "select id from jobs j where (status = 'running') != exists (select 1 from holds where job_id = j.id)",
  "a finished job has exactly one event, and no other job has any": `select id from jobs j
    where account_id in (select account_id from webhooks) and (finished_at is not null) !=
    (select count(*) from deliveries where event_type = 'job.' || j.status and body ->> '$.data.job_id' = j.id)`,
};

/** For accounts that write in `instant` and delete nothing. `rows` runs a query. */
export function brokenPromises(rows) {
  return Object.entries(BROKEN).flatMap(([promise, query]) => (rows(query).length > 0 ? [promise] : []));
}
