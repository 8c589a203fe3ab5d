// A client as users write one: Ajv in strict mode checks the data, and `type` narrows it.
import { Ajv2020 } from "ajv/dist/2020.js";
import type { DurakData } from "./durak.js";
import samples from "./samples.json" with { type: "json" };
import schema from "./schema.json" with { type: "json" };

const isDurakData = new Ajv2020({ strict: true }).compile<DurakData>(schema);

function summary(data: DurakData): string | number | boolean | null | undefined {
  switch (data.type) {
    case "rules": return data.rules.bout_limit === "none" || (data.rules.bout_limit ?? 6).toFixed() + data.rules.teams;
    case "state": return data.hands[0].length + data.attacker + data.trump.toLowerCase() + (data.left ?? []).join();
    case "view": return data.legal_moves.length + data.defender + data.table.map((p) => data.laid_by?.[p.attack]?.toFixed()).join() + data.caught?.join();
    case "outcome": return data.ending.toUpperCase() + (data.left ?? []).join();
    case "record": return data.start.stock.length + data.start.bout + data.moves.length;
    case "moved": return data.move.toUpperCase();
    case "returned": return data.cards.join() + data.seat.toFixed() + (data.caught ? "!" : "");
    case "bout_ended": return data.table.length;
    case "drew": return data.count.toFixed();
    case "went_out": return data.seat.toFixed();
    case "bout_started": return data.attacker.toFixed();
    case "game_ended": return data.outcome.finished.length;
    default: return data satisfies never;
  }
}

for (const sample of samples as unknown[]) {
  if (!isDurakData(sample)) throw new Error(JSON.stringify(isDurakData.errors));
  if (summary(sample) === undefined) throw new Error(`nothing for ${sample.type}`);
}
if (isDurakData({ version: 1, type: "went_out", seat: 8 })) throw new Error("seat 8 was accepted");
if (!isDurakData({ version: 1, type: "rules", rules: { bout_limit: "none" } })) throw new Error('"none" was refused');
console.log(`${samples.length} values checked`);
