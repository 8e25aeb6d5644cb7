// The pinned and keyword rungs, which apply the user's rules to a title.

import { ensure } from "./collections.js";
import { message } from "./messages.js";
import { canVote } from "./settings.js";
import { fold, wordsOf } from "./text.js";

/** @import { Confidence, Rung as RungName } from "./api.js" */
/** @import { Finding, Question } from "./rung.js" */
/** @import { Rule, Settings } from "./settings.js" */
/** @import { Title, TitleReader } from "./titles.js" */

/** @param {string} text */
function spaced(text) {
  return ` ${wordsOf(text).join(" ")} `;
}

/** The first rule that fits wins, but a pin for this very course beats a pin for its family, and both beat words. */
export class Rules {
  /**
   * @param {Rule[]} rules
   * @param {Settings} settings
   * @param {Map<string, string>} spellings
   * @param {TitleReader} reader
   */
  constructor(rules, settings, spellings, reader) {
    /** @type {Map<string, Finding>} */
    this.bySiblingKey = new Map();
    /** @type {Map<string, Finding>} */
    this.byFamily = new Map();
    /** @type {[string, Finding][]} */
    this.byPhrase = [];
    for (const rule of rules) {
      const name = settings.teamAliases.get(fold(rule.team)) ?? rule.team;
      const team = spellings.get(fold(name)) ?? name;
      for (const phrase of rule.words) this.byPhrase.push([spaced(phrase), { team, rule: phrase }]);
      if (rule.title) {
        const title = reader.read(rule.title);
        ensure(this.bySiblingKey, title.siblingKey || title.family, () => ({ team, rule: rule.title }));
        ensure(this.byFamily, title.family, () => ({ team, rule: rule.title }));
      }
    }
  }

  /**
   * @param {string} text
   * @param {Title} title
   */
  match(text, title) {
    const pinned = this.bySiblingKey.get(title.siblingKey) ?? this.byFamily.get(title.family) ?? null;
    if (pinned || !this.byPhrase.length) return pinned;
    const words = spaced(text);
    return this.byPhrase.find(([phrase]) => words.includes(phrase))?.[1] ?? null;
  }
}

/** A rung that takes the rules' word, always with the same confidence. */
export class RuleRung {
  /**
   * @param {RungName} name
   * @param {Rules} rules
   * @param {Confidence} level
   * @param {Settings} settings
   */
  constructor(name, rules, level, settings) {
    this.name = name;
    this.rules = rules;
    this.level = level;
    this.settings = settings;
  }

  /** @param {Question[]} questions */
  find(questions) {
    const findings = questions.map((question) => this.rules.match(question.course.title, question.title));
    return findings.map((found) => (found && canVote(String(found.team), this.settings) ? found : null));
  }

  confidence() {
    return this.level;
  }

  shares() {
    return () => "";
  }

  /** @param {Finding} finding */
  reason({ team, rule }) {
    return message(this.name, { team: String(team), rule: String(rule) });
  }
}
