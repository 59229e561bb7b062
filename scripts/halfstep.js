#!/usr/bin/env node
import module from "node:module";

// It only serves modules that load after it. Node 20 has none.
module.enableCompileCache?.();
const { main } = await import("../lib/command/main.js");

process.exitCode = await main(process.argv);
