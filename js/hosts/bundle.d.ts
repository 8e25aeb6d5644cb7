// What a bundle defines before the Sheets function, for the type checker.

type SheetSuggestion = import("../src/api.js").Suggestion;
type SheetCell = string | number | boolean;
type SheetRow = { title: SheetCell; team: SheetCell; [field: string]: SheetCell };

declare const coursematch: typeof import("../src/index.js");
declare const coursematchBundle: {
  chapters: unknown;
  matcher(rows: SheetRow[]): import("../src/matcher.js").Matcher;
};
