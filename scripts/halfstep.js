#!/usr/bin/env node
import module from "node:module";

// It only serves modules that load after it, and threads find it by this name. Node 20 has none.
const cache = module.enableCompileCache?.().directory;
if (cache) process.env.NODE_COMPILE_CACHE ??= cache;
const { main } = await import("../lib/command/main.js");

process.exitCode = await main(process.argv);
