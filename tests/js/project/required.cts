// A program that is compiled to CommonJS finds the types too.

import { Client, type RulesetInfo } from "meyer-sdk";

new Client(process.argv[2]!).rulesets().then((all: RulesetInfo[]) => console.log(all.length));
