"""Where the TypeScript SDK is, and compiling a program that uses it."""

from tests.support.docs import ROOT
from tests.support.programs import run

SDK = ROOT / "sdk/js"
STRICT = ["--strict", "--noUncheckedIndexedAccess", "--exactOptionalPropertyTypes"]


def compiled(source, *flags):
    target = ["--module", "node16", "--target", "es2022", "--lib", "es2022"]
    run("npx", "tsc", *STRICT, *target, *flags, source, folder=source.parent)
    return source.with_suffix(source.suffix.replace("ts", "js"))
