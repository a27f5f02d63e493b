//go:build !wasm

package parser

// maxDepth bounds the tree of a term, and so the recursion of every stage.
const maxDepth = 10_000
