/** What has happened, newest first. */

import { h } from "../dom";
import type { Child, Tag } from "../dom";
import { sideNumber } from "../model";
import type { LogEntry } from "../model";
import { act } from "../redraw";
import { catalogue } from "../server";
import { t } from "../words";
import { diceOf, rollOf } from "./rolls";
import type { Session } from "./session";

const PAGE = 30; // entries

export class Log {
  private shown = PAGE;
  private readonly drawn = new WeakMap<LogEntry, Tag>();

  constructor(private readonly session: Session) {}

  draw(): Child {
    const told = this.session.log.filter((entry) => entry.events.length);
    return [
      h(
        "ol.entries",
        null,
        told
          .slice(-this.shown)
          .reverse()
          .map((entry) => this.entry(entry)),
      ),
      told.length > this.shown &&
        h("button.wide", { onclick: act(() => (this.shown += PAGE)) }, t("Show earlier", "Voir plus ancien")),
    ];
  }

  /** The latest dice, over the table. It is also what a screen reader is told. */
  bulletin(): Tag {
    const { log, firstVersion } = this.session;
    const news = log.slice(-3).filter((entry) => entry.version > firstVersion);
    const isAttack = (event: LogEntry["events"][number]) => event.rolls?.length && event.target_unit;
    const entry = news.findLast(({ events }) => events.some(isAttack));
    const lines = entry?.events
      .filter(isAttack)
      .slice(-2)
      .map((event) =>
        h(
          "p",
          null,
          h("span.throw", { "aria-hidden": true }, diceOf(event.rolls![0]!)),
          h("span", null, event.summary),
        ),
      );
    return h(
      "div.bulletin",
      null,
      entry && h("div", { key: entry.version, "aria-hidden": true }, lines),
      h(
        "p.unseen",
        { "aria-live": "polite" },
        news
          .at(-1)
          ?.events.map((event) => event.summary)
          .join(" "),
      ),
    );
  }

  private entry(entry: LogEntry): Tag {
    const { view, seat } = this.session;
    const tag =
      this.drawn.get(entry) ??
      h(
        "li",
        { key: entry.version, class: `side-${sideNumber(view!, entry.side)}` },
        entry.events.map(({ type, summary, rolls }) =>
          h(
            "div.event",
            { "data-type": type },
            h("p", null, summary),
            rolls?.map((roll) => rollOf(roll, seat.ruleset)),
          ),
        ),
      );
    if (catalogue(seat.ruleset)) this.drawn.set(entry, tag);
    return tag;
  }
}
