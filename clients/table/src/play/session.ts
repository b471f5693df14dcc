/** One seat's connection to a game: its view, its log, and the commands that it sends. */

import { ProblemError } from "escarmouche";
import type { Game } from "escarmouche";
import type { Seat } from "../address";
import type { Command, GameView, LogEntry } from "../model";
import { redraw } from "../redraw";
import { client, explained } from "../server";
import { t } from "../words";
import { withDice } from "./dice-entry";

export class Session {
  readonly game: Game;
  readonly log: LogEntry[] = [];
  /** The version that was current when the page opened. Only later entries are news. */
  firstVersion = Infinity;
  isCutOff = false;
  isPlaying = false;
  /** Why the game cannot be shown. */
  failure: string | undefined;
  /** Why the last command was not played. */
  complaint: { text: string; rule?: string | null } | undefined;
  /** The versions from which this page's own commands were played. */
  readonly playedFrom: number[] = [];
  private readonly stop = new AbortController();

  constructor(readonly seat: Seat) {
    this.game = client()
      .ruleset(seat.ruleset)
      .game(/^[\w-]+$/.test(seat.id) ? seat.id : "-", seat.token.replace(/[^!-~]/g, "") || "-");
    this.game.onView(({ version }) => {
      this.firstVersion = Math.min(this.firstVersion, version);
      redraw();
    });
    void this.follow();
  }

  get view(): GameView | undefined {
    return this.game.view as GameView | undefined;
  }

  get signal(): AbortSignal {
    return this.stop.signal;
  }

  leave(): void {
    this.stop.abort();
  }

  /** Whether it was played. `as` is another seat of the same game. */
  async play(command: Command, as: Game = this.game): Promise<boolean> {
    if (this.isPlaying) return false;
    [this.isPlaying, this.complaint] = [true, undefined];
    redraw();
    try {
      const played = await withDice(this, (dice) =>
        as.choose({ operation: command.operation, body: { ...command.body, dice } }),
      );
      if (played && as === this.game) this.playedFrom.push(played.entry.version - 1);
      else if (played) await this.game.refresh();
      return Boolean(played);
    } catch (error) {
      this.complain(error);
      return false;
    } finally {
      this.isPlaying = false;
      redraw();
    }
  }

  complain(error: unknown): void {
    this.complaint = { text: explained(error), rule: error instanceof ProblemError ? error.problem.rule : undefined };
  }

  private async follow(): Promise<void> {
    const told = (entry: unknown) => {
      this.log.push(entry as LogEntry);
      // A long log arrives in pages, and is drawn once.
      if (this.log.at(-1)!.version >= this.view!.version) redraw();
    };
    const onConnection = (error: unknown) => {
      this.isCutOff = Boolean(error);
      redraw();
    };
    try {
      await this.game.follow(told, { signal: this.signal, onConnection });
    } catch (error) {
      const status = error instanceof ProblemError && error.status;
      if (status === 404)
        this.failure = t(
          "This game does not exist, or has been deleted.",
          "Cette partie n’existe pas, ou a été supprimée.",
        );
      else if (status === 401)
        this.failure = t(
          "This link does not open the game. Ask for a new one.",
          "Ce lien n’ouvre pas la partie. Demandez-en un autre.",
        );
      else this.failure = explained(error);
    }
    redraw();
  }
}
