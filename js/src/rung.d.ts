// What a rung of the ladder is asked, what it finds, and what every rung must be able to do.

import type { Confidence, Neighbour, Rung as RungName } from "./api.js";
import type { Ballot, Voter } from "./ballot.js";
import type { Course } from "./courses.js";
import type { Document } from "./documents.js";
import type { Title } from "./titles.js";

/** A course to place, whose own team is never read. */
export interface Question {
  course: Course;
  title: Title;
  document: Document;
  /** The places that it may not see, each once. */
  hidden: number[];
  /** Whether its confidence uses cut-offs that were fitted without its own family. */
  refit: boolean;
}

/** What one rung found: a `ballot` or the user's `rule`. No team means that the voters disagreed. */
export interface Finding {
  team: string | null;
  ballot?: Ballot;
  rule?: string;
}

/** What a rung that counts votes found. */
export type Counted = Finding & { ballot: Ballot };

/** One kind of evidence, with its own self-test, confidence and wording. */
export interface Rung {
  name: RungName;
  /** A finding for each question, or null to hand it on to the next rung. */
  find(questions: Question[]): (Finding | null)[];
  /** How sure a finding with a team is, by this rung's record on the catalogue. */
  confidence(question: Question, finding: Finding): Confidence;
  /** Words for what a voter has in common with the question. */
  shares(question: Question, finding: Finding): (voter: Voter) => string;
  /** A sentence or two on why. */
  reason(finding: Finding, neighbours: Neighbour[]): string;
}
