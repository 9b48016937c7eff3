"""The template and its artefact, whole on MiniStack. ./scripts/test-stack runs these."""
