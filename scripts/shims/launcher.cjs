#!/usr/bin/env node
// The installed command. From 22.1, Node can keep the compiled code of what is loaded after this line; it
// checks its own version and each file's content before it trusts any of it.
require('node:module').enableCompileCache?.();
require('./main.cjs');
