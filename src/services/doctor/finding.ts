export interface Finding {
  /** `warn` is for what works today and may not be meant. Only `fail` changes the exit code. */
  status: "ok" | "warn" | "fail" | "skip";
  message: string;
}

export const ok = (message: string): Finding => ({ status: "ok", message });
export const warn = (message: string): Finding => ({ status: "warn", message });
export const fail = (message: string): Finding => ({ status: "fail", message });
export const skip = (message: string): Finding => ({ status: "skip", message });
