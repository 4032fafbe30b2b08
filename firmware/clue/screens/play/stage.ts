import type { Painter } from "../../../drawing/painter.ts";
import { covers } from "../../../drawing/rect.ts";
import type { System } from "../../../system/system.ts";
import { Deck } from "./deck.ts";
import { Panel, PANEL, type PanelTools } from "./panel.ts";
import { Pieces } from "./pieces.ts";
import { Placard } from "./placard.ts";
import { Tableau } from "./tableau.ts";

/** All that the play screen shows. It knows no rules: each part is told what to show, and redraws what changed. */
export class Stage {
  readonly deck: Deck;
  readonly pieces: Pieces;
  readonly tableau: Tableau;
  readonly hint: Placard;
  /** Says what holds the game up. */
  readonly holdUp: Placard;
  readonly panel: Panel;

  constructor(system: System, tools: PanelTools) {
    this.deck = new Deck(system);
    this.pieces = new Pieces(system);
    this.tableau = new Tableau(system);
    this.hint = new Placard(system);
    this.holdUp = new Placard(system);
    this.panel = new Panel(system, tools);
  }

  draw(paint: Painter): void {
    const { area } = paint;
    const { tableau } = this;
    if (area.x < PANEL.x) {
      if (!tableau.cards || !covers(tableau.box, area)) {
        this.deck.draw(paint);
        this.pieces.draw(paint);
      }
      tableau.draw(paint);
      this.holdUp.draw(paint);
      this.hint.draw(paint);
    }
    if (area.x + area.width > PANEL.x) this.panel.draw(paint);
  }
}
