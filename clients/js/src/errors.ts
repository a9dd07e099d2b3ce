import type { Draw, RefusalData } from "./types.js";

/** A call failed, and changed nothing. docs/json-rpc.md lists the codes. */
export class GrimoireError<Data = unknown> extends Error {
  override name = "GrimoireError";

  constructor(message: string, readonly code: number, readonly data: Data) {
    super(message);
  }
}

/** The move is illegal. */
export class Refusal extends GrimoireError<RefusalData> {
  override name = "Refusal";

  /** The id of the rule that the move breaks. */
  get rule(): string {
    return this.data.rule.id;
  }
}

/** The game was saved under other rules. */
export class OtherRules extends GrimoireError<{ saved: string; loaded: string }> {
  override name = "OtherRules";
}

/** A game with `hostChance` needs one more outcome in `draws`. */
export class DrawNeeded extends GrimoireError<Draw> {
  override name = "DrawNeeded";
}
