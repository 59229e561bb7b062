import { diceSuite } from "./dice.js";

const met = [diceSuite()];
process.exitCode = met.every(Boolean) ? 0 : 1;
