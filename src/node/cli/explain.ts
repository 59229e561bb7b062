import type { Diagnostic } from "../../base/diagnostic.ts";
import { report } from "../../base/diagnostic.ts";
import { Mistake } from "../../base/mistake.ts";
import { ADVICE } from "../advice.ts";
import { isSystemError } from "../files.ts";
import { clearProgress } from "./progress.ts";

/** An error as the user should read it. One that is not theirs to fix is thrown on, as a bug. */
export function explain(error: unknown): string {
  clearProgress();
  if (error instanceof Mistake) return error.report(ADVICE);
  // The system's refusals, such as a folder that cannot be written to, name their own path.
  if (isSystemError(error)) return error.message;
  throw error;
}

export function warn(warnings: readonly Diagnostic[]): void {
  if (warnings.length > 0) clearProgress();
  for (const warning of warnings) console.error(`${report(warning, ADVICE)}\n`);
}
